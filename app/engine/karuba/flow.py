"""Carrying out an action, and then all that follows until a player must decide again."""

from collections.abc import Iterator

from app.engine.chance import Chance
from app.engine.contract import Action, Json, Refusal
from app.engine.karuba import actions, choices, layout, rounds
from app.engine.karuba.components import Colour
from app.engine.karuba.state import Pair, State


def waiting_on(state: State) -> list[int]:
    if state.ended:
        return []
    picker = layout.picker(state)
    return rounds.yet_to_choose(state) if picker is None else [picker]


def act(state: State, seat: int, action: Action) -> Json:
    if state.ended:
        raise Refusal("game_over", "The game is over.")
    if state.islands[seat].resigned:
        raise Refusal("out_of_game", "You have resigned, and pass from now on.")
    if isinstance(action, actions.Pick):
        return _pick(state, seat, action)
    if isinstance(action, actions.InRound):
        return _choose(state, seat, action)
    state.islands[seat].resigned = True
    state.choices.pop(seat, None)
    return {"type": "resigned", "seat": seat}


def _pick(state: State, seat: int, action: actions.Pick) -> Json:
    if state.round or action.pick not in (None, len(state.layout) + 1):
        raise Refusal("stale", "That pick is not open.")
    if seat != layout.picker(state):
        raise Refusal("not_your_turn", "It is another player's pick.")
    pair = Pair(action.beach, action.jungle)
    layout.check_pick(state.layout, action.colour, pair)
    return set_out(state, seat, action.colour, pair)


def set_out(state: State, seat: int | None, colour: Colour, pair: Pair) -> Json:
    state.layout[colour] = pair
    return {"type": "picked", "seat": seat, "colour": colour, "beach": pair.beach, "jungle": pair.jungle}


def draw_pair(state: State, chance: Chance) -> Json:
    """KU-11."""
    pairs = layout.free_pairs(state.layout)
    return set_out(
        state, None, layout.free_colours(state.layout)[0], pairs[chance.draw(len(pairs), "layout")]
    )


def _choose(state: State, seat: int, action: actions.InRound) -> Json:
    if not state.round:
        raise Refusal("not_now", "The explorers and temples are still being set out.")
    if action.round != state.round:
        raise Refusal("stale", f"That was for round {action.round}, and this is round {state.round}.")
    if isinstance(action, actions.Choice):
        state.choices[seat] = choices.checked(state, seat, action)
        return {"type": "chose", "seat": seat}
    if state.choices.pop(seat, None) is None:
        raise Refusal("no_choice", "You have no choice to take back.")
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
