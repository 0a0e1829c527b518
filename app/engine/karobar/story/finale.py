"""Gives Karobar's race, the moments that can turn it, and the contests for its awards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from app.engine.awards import Contest, Feat, tallied
from app.engine.contract import Result, Step
from app.engine.finale import Finale, Moment, Race, finale, points_of_leaving, steps_of_event
from app.engine.karobar.content.amounts import rupees
from app.engine.karobar.content.board import BOARD
from app.engine.karobar.story import figures, luck, returns
from app.engine.karobar.story.ledger import Entry, Ledger
from app.phrases import t, tc, tn


def finale_of(steps: Sequence[Step], result: Result) -> Finale:
    ledger = Ledger(steps)
    resigned = {each.event["seat"]: each.step for each in ledger.of("bankrupt") if each.event["resigned"]}
    moments = [Moment(*feat[:3], feat.step or 0) for feat in (*_rents(ledger), *_bargains(ledger))]
    return finale(
        _race(ledger, result), result, resigned, [*moments, *_deals_struck(ledger)], _contests(ledger)
    )


def _race(ledger: Ledger, result: Result) -> Race:
    ends, seats = list(figures.quarter_ends(ledger)), len(ledger.seats)
    return Race(
        label=t("Net worth by Quarter"),
        scores=[figures.worths_in(ledger.steps[step].view) for step in ends],
        steps=ends,
        times=[tc("beginning", "Start"), *(t("Quarter {number}", number=at) for at in range(1, len(ends)))],
        totals=[rupees(worth) if worth >= 0 else f"−{rupees(-worth)}" for worth in result.scores],
        out=points_of_leaving(steps_of_event(ledger.steps, "bankrupt"), ends, seats),
        sides=list(ledger.seats),
    )


def _contests(ledger: Ledger) -> list[Contest]:
    fortunes = [seat["luck"] for seat in luck.luck(ledger)]
    rolls = ledger.of("rolled")
    doubles = [roll for roll in rolls if len(set(roll.event["dice"])) == 1]
    built = [each for each in ledger.of("payment") if each.event["reason"] == "building"]

    def count(entries: Iterable[Entry], key: str) -> list[int]:
        counts = Counter(entry.event[key] for entry in entries)
        return [counts[seat] for seat in ledger.seats]

    unlucky = tallied(
        [-fortune for fortune in fortunes],
        lambda loss: t("{amount} worse off in rent than with average dice", amount=rupees(loss)),
    )
    lucky = tallied(
        fortunes, lambda gain: t("{amount} better off in rent than with average dice", amount=rupees(gain))
    )
    buildings = tallied(
        count(built, "payer"), lambda n: tn("{count} building put up", "{count} buildings put up", n)
    )
    deeds = tallied(
        count(ledger.of("deed"), "taker"), lambda n: tn("{count} deed gained", "{count} deeds gained", n)
    )
    pairs = tallied(
        count(doubles, "seat"), lambda n: tn("{count} roll of doubles", "{count} rolls of doubles", n)
    )
    pips = tallied(
        [
            sum(sum(roll.event["dice"]) for roll in rolls if roll.event["seat"] == seat)
            for seat in ledger.seats
        ],
        lambda total: t("Dice that added up to {number}", number=total),
    )
    return [
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("deal", t("Best deal"), t("Deal maker"), _deals(ledger)),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("bid", t("Boldest bid"), t("Keen bidder"), _bids(ledger)),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("bad_luck", t("Unluckiest dice"), t("Against the odds"), unlucky),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("rent", t("The biggest rent"), t("Rent day"), _rents(ledger)),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("buildings", t("Busiest builder"), t("Bricks and mortar"), buildings),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("bargain", t("Best bargain"), t("Bargain hunter"), _bargains(ledger)),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("good_luck", t("Luckiest dice"), t("A lucky streak"), lucky),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("deeds", t("Greatest collector"), t("Collector"), deeds),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("doubles", t("Most doubles"), t("Seeing double"), pairs),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("pips", t("Highest roller"), t("Globetrotter"), pips),
    ]


def _bids(ledger: Ledger) -> Iterator[Feat]:
    for entry in ledger.of("envelopes_opened"):
        place = BOARD[entry.event["space"]].name
        for bid in entry.event["bids"]:
            if amount := bid["amount"]:
                text = t("A bid of {amount} for {place}", amount=rupees(amount), place=place)
                yield Feat(bid["seat"], amount, text, entry.step)


def _bargains(ledger: Ledger) -> Iterator[Feat]:
    for entry in ledger.of("envelopes_opened"):
        space, winner = BOARD[entry.event["space"]], entry.event["winner"]
        if winner is not None and (saved := space.price - entry.event["price"]) > 0:
            text = t(
                "{place} at auction, for {amount} under its price", place=space.name, amount=rupees(saved)
            )
            yield Feat(winner, saved, text, entry.step)


def _rents(ledger: Ledger) -> Iterator[Feat]:
    for entry, space, owner, amount in ledger.takings:
        if entry.event["reason"] == "rent":
            text = t("A rent of {amount} at {place}", amount=rupees(amount), place=BOARD[space].name)
            yield Feat(owner, amount, text, entry.step)


def _deals(ledger: Ledger) -> Iterator[Feat]:
    """A deal is judged as in the story: by what each side got, and what that went on to earn."""
    for deal in returns.deals(ledger):
        for own, other in (deal["sides"], deal["sides"][::-1]):
            if (gain := own["total"] - other["total"]) > 0:
                text = t("A deal that came out {amount} ahead", amount=rupees(gain))
                yield Feat(own["seat"], gain, text, deal["step"])


def _deals_struck(ledger: Ledger) -> Iterator[Moment]:
    """Only what a deal did to a net worth at once can have turned the race just then."""
    for gain, seat, entry in figures.deal_gains(ledger):
        if gain > 0:
            yield Moment(
                seat, gain, t("A deal that added {amount} of net worth", amount=rupees(gain)), entry.step
            )
