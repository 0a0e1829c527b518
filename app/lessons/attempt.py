"""Plays a lesson on the real engine. The learner's page keeps the moves, and sends them all each time."""

from collections.abc import Iterable, Sequence

from app.engine.chance import HashChance
from app.engine.contract import Event, Json, Refusal, without_vary
from app.lessons.script import GO_ON, LEARNER, RIVAL, RIVAL_NAME, Lesson, Pattern, Task, matches
from app.phrases import t
from app.rooms.catalogue import GameEntry
from app.rooms.model.draft import Draft, unwritten_row
from app.rooms.model.state import RoomState, Seat
from app.rooms.sync.views import views_of

_SEED = bytes(32)
_LEARNER_PLAYER, _RIVAL_PLAYER = 1, 2


class _FixedDice(HashChance):
    """Rolls the lesson's dice, and makes any other draw in the same way each time."""

    def __init__(self, dice: Iterable[int]) -> None:
        super().__init__(_SEED)
        self._dice = iter(dice)

    def die(self) -> int:
        return next(self._dice)


def _table_for(entry: GameEntry, lesson: Lesson) -> Draft:
    """Lays the lesson out as a room's draft, so that it is shown as any game is. It is never committed."""
    game = entry.game
    seats = [
        Seat(_LEARNER_PLAYER, "Guest", game.pieces[LEARNER].id),
        Seat(_RIVAL_PLAYER, RIVAL_NAME, game.pieces[RIVAL].id, level="easy"),
    ]
    room = RoomState(_SEED.hex(), game.settle_options(lesson.options), "playing", seats)
    draft = Draft(entry, unwritten_row(entry, "", room))
    draft.seq, draft.play = 1, game.load(game.save(lesson.position))
    return draft


class Attempt:
    """Follows one learner through a lesson."""

    def __init__(self, entry: GameEntry, lesson: Lesson, moves: Sequence[Json] = ()) -> None:
        self.lesson, self.game = lesson, entry.game
        self.table = _table_for(entry, lesson)
        self.done = 0
        self.events: list[Json] = []
        """These are all that the learner has been told of, each with its `seq`."""
        self.positions: list[Json] = []
        """The last move and each reply to it led to these snapshots."""
        self._chance = _FixedDice(lesson.dice)
        for move in moves:
            self._make(move, is_shown=self.done + 1 == len(moves))
        self.positions = self.positions or [self._snapshot()]

    @property
    def task(self) -> Task | None:
        return self.lesson.tasks[self.done] if self.done < len(self.lesson.tasks) else None

    def preview(self, action: Json) -> Json:
        return self.game.preview(self.table.play, LEARNER, action)

    def _make(self, move: Json, is_shown: bool) -> None:
        if (task := self.task) is None:
            raise Refusal("not_in_lesson", t("This lesson is over."))
        if not matches(task.accepts, move):
            raise Refusal("not_in_lesson", task.hint or task.ask or t("Read this first, and then go on."))
        if task.accepts != GO_ON:
            self._apply(LEARNER, without_vary(move), is_shown)
        for reply in task.replies:
            self._apply(RIVAL, self._filled_in(reply), is_shown)
        self.done += 1

    def _filled_in(self, reply: Pattern) -> Json:
        """Adds what a script cannot well know, such as a question's id, from a legal action of that type."""
        alike = [each for each in self.game.legal(self.table.play, RIVAL) if each["type"] == reply["type"]]
        return without_vary(alike[0] if alike else {}) | dict(reply)

    def _apply(self, seat: int, action: Json, is_shown: bool) -> None:
        table = self.table
        events: list[Event] = self.game.apply(table.play, seat, action, self._chance)
        table.seq += 1
        table.room.status = "finished" if self.game.result(table.play) else "playing"
        self.events += [event.body | {"seq": table.seq} for event in events if event.is_for(LEARNER)]
        if is_shown:
            self.positions.append(self._snapshot())

    def _snapshot(self) -> Json:
        return views_of(self.table).snapshot(_LEARNER_PLAYER)
