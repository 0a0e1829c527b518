"""Carries out an action, and then all that follows until a player must decide again."""

from collections.abc import Iterator

from app.engine.chance import Chance
from app.engine.contract import Action, Json, Refusal
from app.engine.karuba import actions
from app.engine.karuba.content.components import Colour
from app.engine.karuba.rules import choices, layout, rounds
from app.engine.karuba.state import Pair, State
from app.phrases import t


def waiting_on(state: State) -> list[int]:
    if state.ended:
        return []
    picker = layout.picker(state)
    return rounds.yet_to_choose(state) if picker is None else [picker]


def act(state: State, seat: int, action: Action) -> Json:
    if state.ended:
        raise Refusal("game_over", t("The game is over."))
    if state.islands[seat].resigned:
        # Translators: It is a statement: from now on you pass every round.
        raise Refusal("out_of_game", t("You have resigned, and pass from now on."))
    if isinstance(action, actions.Pick):
        return _pick(state, seat, action)
    if isinstance(action, actions.InRound):
        return _choose(state, seat, action)
    state.islands[seat].resigned = True
    state.choices.pop(seat, None)
    return {"type": "resigned", "seat": seat}


def _pick(state: State, seat: int, action: actions.Pick) -> Json:
    if state.round or action.pick not in (None, len(state.layout) + 1):
        # Translators: A "pick" is a turn to set out one explorer and its temple.
        raise Refusal("stale", t("That pick is not open."))
    if seat != layout.picker(state):
        raise Refusal("not_your_turn", t("It is another player's pick."))
    pair = Pair(action.beach, action.jungle)
    layout.check_pick(state.layout, action.colour, pair)
    return set_out(state, seat, action.colour, pair)


def set_out(state: State, seat: int | None, colour: Colour, pair: Pair) -> Json:
    state.layout[colour] = pair
    return {"type": "picked", "seat": seat, "colour": colour, "beach": pair.beach, "jungle": pair.jungle}


def draw_pair(state: State, chance: Chance) -> Json:
    """Sets out the next colour at random (KU-11)."""
    pairs = layout.free_pairs(state.layout)
    return set_out(
        state, None, layout.free_colours(state.layout)[0], pairs[chance.draw(len(pairs), "layout")]
    )


def _choose(state: State, seat: int, action: actions.InRound) -> Json:
    if not state.round:
        raise Refusal("not_now", t("The explorers and temples are still being set out."))
    if action.round != state.round:
        raise Refusal(
            "stale",
            t(
                "That was for round {other_round}, and this is round {round}.",
                other_round=action.round,
                round=state.round,
            ),
        )
    if isinstance(action, actions.RoundChoice):
        state.choices[seat] = choices.checked(state, seat, action)
        return {"type": "chose", "seat": seat}
    if state.choices.pop(seat, None) is None:
        raise Refusal("no_choice", t("You have no choice to take back."))
    return {"type": "withdrew", "seat": seat}


def settle(state: State, chance: Chance) -> Iterator[Json]:
    while (picker := layout.picker(state)) is not None:
        if not state.islands[picker].resigned:
            return
        yield draw_pair(state, chance)
    if not state.round:
        yield rounds.open_round(state)
    while not state.ended and not rounds.yet_to_choose(state):
        yield from rounds.resolve(state)
