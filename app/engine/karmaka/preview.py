"""Works out what playing a card would do now.

The real rules run on a copy in which every card that the seat may not see is blank. So a preview agrees
with the game, and has no secret to give away.
"""

from collections.abc import Iterator
from itertools import combinations

from msgspec import convert, to_builtins

from app.engine.chance import HashChance
from app.engine.contract import Action, Event, Json, Refusal
from app.engine.karmaka import actions, agenda
from app.engine.karmaka.cards import MAX_PLAYS, RUINS_KEPT, score
from app.engine.karmaka.rules import abilities, flow, questions
from app.engine.karmaka.rules.play import Play
from app.engine.karmaka.rules.zones import Zone, cards_in, zone_at
from app.engine.karmaka.state import State
from app.phrases import t

BLANK = "?"


def preview(state: State, seat: int, action: Action) -> Json:
    if not isinstance(action, actions.PlayFromHand):
        raise Refusal("no_preview", t("Only playing a card has a preview."))
    flow.require_legal(state, seat, action)
    play = _copy(state, [])
    _blank_secrets(play.state)
    play.state.agenda.clear()
    abilities.play_card(play, action)
    player = play.state.players[seat]
    after = {"score": score(player.deeds), "future": len(player.future)}
    return after | {"ability": _ability(play) if action.way == "ability" else None}


def _copy(state: State, events: list[Event]) -> Play:
    """Its chance is not the room's, and only ever chooses among blanks."""
    play = Play(convert(to_builtins(state), State), HashChance(b"preview"))
    play.events += events
    return play


def _blank_secrets(state: State) -> None:
    hidden = [state.well, *(player.deck for player in state.players)]
    for seat, player in enumerate(state.players):
        hidden += [] if seat == state.actor else [player.hand, player.future]
    for pile in hidden:
        pile[:] = [BLANK] * len(pile)
    # A refill shuffles the Ruins into the Well, which makes secrets of them.
    state.well[:0] = [BLANK] * len(state.ruins[:-RUINS_KEPT])
    del state.ruins[:-RUINS_KEPT]


def _ability(play: Play) -> Json:
    play.state.agenda.remove(agenda.KarmicCost())
    play.events.clear()
    flow.settle(play)
    is_aiming = isinstance(flow.open_question(play.state), agenda.PickPlayer)
    outcomes = [_outcome(each) for each in (_answered(play) if is_aiming else [play])]
    return {"verdict": _best({outcome["verdict"] for outcome in outcomes}), "outcomes": outcomes}


def _answered(play: Play) -> Iterator[Play]:
    """Gives a copy for each answer to the open question. Of cards that are alike, one will do."""
    question = flow.open_question(play.state)
    assert question
    answers = questions.answers(play.state, question)
    for answer in {getattr(each, "card", place): each for place, each in enumerate(answers)}.values():
        branch = _copy(play.state, play.events)
        flow.act(branch, questions.asked(play.state, question), answer)
        yield branch


def _outcome(play: Play) -> Json:
    """Describes an ability up to its end, or to the first card that someone must pick."""
    state, played, pick = play.state, play.state.played, _open_pick(play.state)
    moves = [
        {"source": move["source"], "to": move["to"], "count": move["count"], "cards": _known(move["cards"])}
        for move in _told(play, "moved")
    ]
    return {
        "target": played.target,
        "verdict": _verdict(play),
        "copied": played.abilities[1:],
        "moves": moves,
        "shown": sum(event["count"] for event in _told(play, "shown")),
        "pick": _pick(state, pick) if pick else None,
        "redraw": _most_redrawn(state, pick),
        "scores": [_best_score(state, seat, pick) for seat in range(len(state.players))],
        "again": played.grants_play and state.plays < MAX_PLAYS and bool(state.players[state.actor].hand),
        "offered_to": abilities.offered_to(state),
    }


def _told(play: Play, kind: str) -> list[Json]:
    return [event.body for event in play.events if event.body["type"] == kind]


def _known(cards: list[str] | None) -> list[str] | None:
    return cards if cards and BLANK not in cards else None


def _open_pick(state: State) -> agenda.PickCard | None:
    question = flow.open_question(state)
    return question if isinstance(question, agenda.PickCard) else None


def _pick(state: State, pick: agenda.PickCard) -> Json:
    cards = [each.card for each in questions.answers(state, pick) if isinstance(each, actions.PickCard)]
    return {
        "source": zone_at(state, pick.source).shown(),
        "to": pick.to and zone_at(state, pick.to).shown(),
        "count": min(pick.times, len(cards)),
        "cards": _known(cards),
        "optional": pick.optional,
        "copies": pick.copies,
    }


def _most_redrawn(state: State, pick: agenda.PickCard | None) -> int:
    if agenda.Redraw() not in state.agenda:
        return 0
    return 1 + (_pick(state, pick)["count"] if pick else 0)


def _best_score(state: State, seat: int, pick: agenda.PickCard | None) -> int:
    """Scores a player's Deeds, supposing that they lay or give up whichever cards suit them best."""
    deeds, pile = state.players[seat].deeds, Zone("deeds", seat)
    if pick and pick.to and zone_at(state, pick.to) == pile:
        cards = cards_in(state, zone_at(state, pick.source))
        return max(score([*deeds, *laid]) for laid in combinations(cards, min(pick.times, len(cards))))
    if pick and pick.to and zone_at(state, pick.source) == pile:
        return max(score(kept) for kept in combinations(deeds, len(deeds) - 1))
    return score(deeds)


def _verdict(play: Play) -> str:
    """An ability `harms` if all that it does is ruin cards of the actor's side. An extra play is left out."""
    state, question, pick = play.state, flow.open_question(play.state), _open_pick(play.state)
    if isinstance(question, agenda.PickPlayer) or (pick and pick.copies):
        found = set()
        for branch in _answered(play):
            found.add(_verdict(branch))
            if "works" in found:
                break
        return _best(found)
    ways = [(move["source"]["seat"], move["to"]["zone"]) for move in _told(play, "moved")]
    if pick and not pick.optional:
        ways.append((zone_at(state, pick.source).seat, pick.to))
    elif question or any(event["count"] for event in _told(play, "shown")):
        return "works"
    if any(to != "ruins" or owner in state.rivals() for owner, to in ways):
        return "works"
    return "harms" if ways else "nothing"


def _best(verdicts: set[str]) -> str:
    """A warning of harm says more than one of no effect."""
    return next(verdict for verdict in ("works", "harms", "nothing") if verdict in verdicts)
