"""Gives each seat one award that is true of it, from the contests that its game lists."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from app.phrases import t

_SOLE, _SHARED, _OWN = 1_000_000, 10_000, 100
"""Any sole lead is worth more than all shared ones, and so on down."""


class Feat(NamedTuple):
    """A feat is one seat's figure in a contest. Its text claims nothing about anyone else's."""

    seat: int
    figure: int
    text: str
    step: int | None = None


class Contest(NamedTuple):
    kind: str
    title: str
    """This goes only to a seat with the best figure."""
    modest_title: str
    """This can go to any seat with a figure, so it is no superlative."""
    feats: Iterable[Feat]
    """A seat's best counts, if it is above zero."""
    least_is_best: bool = False


class Award(Struct, frozen=True):
    seat: int
    kind: str
    title: str
    text: str
    figure: int | None = None
    step: int | None = None
    is_best: bool = False
    shared_with: tuple[int, ...] = ()


class _Claim(NamedTuple):
    merit: float
    award: Award


def tallied(figures: Iterable[int], word: Callable[[int], str]) -> list[Feat]:
    """Makes a feat of each seat's total."""
    return [Feat(seat, figure, word(figure)) for seat, figure in enumerate(figures) if figure > 0]


def assign(contests: Sequence[Contest], seats: int) -> list[Award]:
    """Hands out as many different superlatives as it can, and then the rest's own best figures.

    Of two awards that a seat could have, it gets that of the earlier contest.
    """
    claims = [claim for rank, each in enumerate(contests) for claim in _claims(each, rank, seats)]
    given = _distinct([claim for claim in claims if claim.award.is_best])
    taken = {award.kind for award in given.values()}
    # A second award for the same kind of figure is duller than a fresh one.
    rest = [
        _Claim(_OWN + merit - (award.kind in taken), award)
        for merit, award in claims
        if not award.is_best and award.seat not in given
    ]
    given |= _distinct(rest)
    return [given.get(seat) or _left_over(seat, claims) for seat in range(seats)]


def _claims(contest: Contest, rank: int, seats: int) -> Iterable[_Claim]:
    pick = min if contest.least_is_best else max
    feats = [feat for feat in contest.feats if feat.figure > 0]
    bests = [
        pick(own, key=lambda feat: feat.figure)
        for seat in range(seats)
        if (own := [feat for feat in feats if feat.seat == seat])
    ]
    top = pick((feat.figure for feat in bests), default=0)
    leaders = [feat.seat for feat in bests if feat.figure == top]
    for seat, figure, text, step in bests:
        nearness = min(figure, top) / max(figure, top)
        yield _Claim(
            nearness - rank / _OWN, Award(seat, contest.kind, contest.modest_title, text, figure, step)
        )
        # Where everyone is level, or there is only one player, nobody leads.
        if seat in leaders and len(leaders) < seats:
            others = tuple(other for other in leaders if other != seat)
            # Translators: An award, such as "Boldest bid", for which two or more players are level.
            title = t("{award} (shared)", award=contest.title) if others else contest.title
            award = Award(seat, contest.kind, title, text, figure, step, is_best=True, shared_with=others)
            yield _Claim((_SHARED if others else _SOLE) - rank, award)


def _distinct(claims: Sequence[_Claim]) -> dict[int, Award]:
    """Finds the greatest merit with no seat or kind used twice, by keeping the best for each set of seats."""
    best: dict[frozenset[int], tuple[float, dict[int, Award]]] = {frozenset(): (0, {})}
    for kind in dict.fromkeys(claim.award.kind for claim in claims):
        of_kind = [claim for claim in claims if claim.award.kind == kind]
        for seats, (total, given) in list(best.items()):
            for merit, award in of_kind:
                more = seats | {award.seat}
                if more != seats and (more not in best or total + merit > best[more][0]):
                    best[more] = total + merit, {**given, award.seat: award}
    return max(best.values(), key=lambda each: each[0])[1]


def _left_over(seat: int, claims: Sequence[_Claim]) -> Award:
    """Repeats someone else's title if it must. A seat with no figure at all was still there."""
    if own := [claim for claim in claims if claim.award.seat == seat]:
        return max(own, key=lambda claim: claim.merit).award
    # Translators: An award for a player whose game ended before they could do anything.
    return Award(seat, "company", t("Good company"), t("A seat at the table"))
