"""Says whether a deal is possible, and what its sides are worth (KB-42 to KB-44, KB-46, KB-47)."""

from app.engine.karobar.content import amounts
from app.engine.karobar.content.board import CIRCUITS, SETS
from app.engine.karobar.rules.core import worth
from app.engine.karobar.rules.property import rent
from app.engine.karobar.state import Side, State, Terms


def netted(sender: int, receiver: int, give: Side, take: Side) -> Terms:
    """Puts terms in one standard form, so that the same terms compare equal however they were sent."""

    def net(side: Side, other: Side) -> Side:
        return Side(
            cash=max(0, side.cash - other.cash),
            deeds=tuple(sorted(set(side.deeds))),
            nudges=max(0, side.nudges - other.nudges),
            passes=max(0, side.passes - other.passes),
            passages=tuple(sorted(side.passages)),
        )

    return Terms(sender, receiver, net(give, take), net(take, give))


def owner_after(state: State, terms: Terms, space: int) -> int | None:
    return next((taker for _, taker, side in terms.sides() if space in side.deeds), state.owner(space))


def why_not_possible(state: State, terms: Terms) -> str | None:
    if terms.give == terms.take == Side():
        return "empty_offer"
    for giver, taker, side in terms.sides():
        if why := _why_not_side(state, terms, giver, taker, side):
            return why
    gain = senders_gain(state, terms)
    loser = terms.sender if gain < 0 else terms.receiver
    return "below_zero" if gain and worth.net_worth(state, loser) < abs(gain) else None


def _why_not_side(state: State, terms: Terms, giver: int, taker: int, side: Side) -> str | None:
    player = state.players[giver]
    if side.cash > player.cash or side.nudges > player.nudges or side.passes > player.passes:
        return "cannot_deliver"
    if any(state.owner(space) != giver for space in side.deeds):
        return "cannot_deliver"
    if any(state.circuit_is_built(space) and not set(SETS[space]) <= set(side.deeds) for space in side.deeds):
        return "splits_circuit"
    if state.players[taker].nudges + side.nudges > amounts.MAX_NUDGES:
        return "too_many_nudges"
    if len({passage.space for passage in side.passages}) < len(side.passages):
        return "invalid_passage"
    for passage in side.passages:
        if (
            not 1 <= passage.landings <= amounts.MAX_LANDINGS
            or owner_after(state, terms, passage.space) != giver
        ):
            return "invalid_passage"
        deed = state.deeds.get(passage.space)
        if deed and deed.passages.get(taker, 0) + passage.landings > amounts.MAX_LANDINGS:
            return "too_many_landings"
    return None


def _in_net_worth(state: State, side: Side) -> int:
    return side.cash + sum(worth.deed_worth(state, space) for space in side.deeds if space in state.deeds)


def senders_gain(state: State, terms: Terms) -> int:
    """Returns the change in the sender's net worth. The receiver's is the opposite."""
    return _in_net_worth(state, terms.take) - _in_net_worth(state, terms.give)


def _value(state: State, side: Side) -> int:
    passages = sum(
        passage.landings * rent.plain_rent(state, passage.space, amounts.AVERAGE_ROLL)
        for passage in side.passages
    )
    return _in_net_worth(state, side) + (side.nudges + side.passes) * amounts.TOKEN_VALUE + passages


def values(state: State, terms: Terms) -> tuple[int, int]:
    """Returns the values of what the sender gives and of what the sender takes."""
    return _value(state, terms.give), _value(state, terms.take)


def extras(state: State, terms: Terms) -> tuple[int, int]:
    """Returns the part of each side's value that net worth leaves out: Nudges, Passes and Free Passages."""
    give, take = (_value(state, side) - _in_net_worth(state, side) for side in (terms.give, terms.take))
    return give, take


def is_lopsided(values: tuple[int, int]) -> bool:
    return max(values) > amounts.LOPSIDED_RATIO * min(values)


def completes(state: State, terms: Terms) -> list[dict[str, int | str]]:
    """Returns the Circuits that the deal would bring into one hand."""
    return [
        {"seat": seat, "circuit": key}
        for key, circuit in CIRCUITS.items()
        for seat in (terms.sender, terms.receiver)
        if not state.holds_set(seat, circuit.cities[0])
        and all(owner_after(state, terms, city) == seat for city in circuit.cities)
    ]


def breaks(state: State, terms: Terms) -> list[dict[str, int | str]]:
    """Returns the whole Circuits that the deal would split."""
    return [
        {"seat": seat, "circuit": key}
        for key, circuit in CIRCUITS.items()
        for seat in (terms.sender, terms.receiver)
        if state.holds_set(seat, circuit.cities[0])
        and len({owner_after(state, terms, city) for city in circuit.cities}) > 1
    ]
