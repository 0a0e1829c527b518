"""Estimates each player's net worth at the Bell, by calculation and not by playing the game out.

Everyone builds what they can afford, lands where the dice send them, and spends Nudges on the worst landings
first. Nudges are why a second built Circuit earns more than the first: they run out.
"""

from math import exp, log, sqrt

from app.bots.karobar.model import dice
from app.bots.karobar.model.estate import Estate, plan
from app.bots.karobar.model.holdings import Holdings
from app.bots.karobar.model.situation import Situation

NUDGES_A_TURN = 0.05
"""A player gains this many Nudges a turn from the Lounge and Tailwind."""
WORTH_DODGING = 15
"""A Nudge is not spent to save less than this for each turn still to come."""
DODGED = 0.92
"""A Nudge saves only this share of a rent, since the space next door has its costs too."""
FUTURE_RENT = 600
FUTURE_RATE = 0.065
"""This is the rate, for each turn, of landings on Circuits that nobody has yet.

Nudges are kept for them too.
"""
FORCED_SALE = 0.5
"""This is the further loss on each rupee that must come from selling buildings."""
NUDGE_EXTRA = 5
"""A Nudge in hand is worth this much for each turn to come, for the spaces that it can reach."""
SPACES_A_TURN = 8.2
PASS = 30
"""A Customs Pass is worth this much with most of the game to go."""
GRANT_QUARTERS = 6
GRANT_SPREAD = 200
"""This is the gap in net worth over which being the poorest is in doubt."""
BANKRUPT = -2000.0
"""To be out of the game is far worse than to have nothing."""
LUCK = 110
"""A lead of this much, times the square root of the turns to come, means little."""
LEADERS = 0.7
"""This is how far a rival counts for their chance of winning, and not just as one of the field."""

Landing = tuple[float, float, int | None]
"""A landing is its cost, how many to expect, and who is paid."""


def used(expected: float, allowed: float) -> float:
    """Returns how many of the `allowed` Nudges or free landings a Poisson number of occasions uses up."""
    exactly = exp(-expected)
    total, more, count = 0.0, 1 - exactly, 0
    while count < allowed:
        total += more * min(1, allowed - count)
        count += 1
        exactly *= expected / count
        more -= exactly
    return total


class Forecast:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.now = Holdings.at(situation)
        self._turns = {seat: situation.turns_of(seat) for seat in situation.playing}
        self._visits = {
            seat: dice.visits(situation, situation.players[seat]["position"], turns)
            for seat, turns in self._turns.items()
        }
        self._news = {seat: self._headline_factors(seat) for seat in situation.playing}
        self._other_uses = {seat: self._other_uses_of_nudges(seat) for seat in situation.playing}
        self._paydays = {seat: self._meridian_pay(seat) for seat in situation.playing}
        self._luck = LUCK * sqrt(0.1 + max(self._turns.values()))
        self._estates: dict[object, Estate] = {}
        self._as_it_stands = self.worths(self.now)

    def gains(self, after: Holdings) -> dict[int, float]:
        """Returns, by seat, how much further ahead of the others the change puts it, in rupees."""
        worths = self.worths(after)
        return {seat: self._lead(worths, seat) - self._lead(self._as_it_stands, seat) for seat in worths}

    def gain(self, after: Holdings) -> float:
        """Returns how much further ahead the change puts the bot's own seat."""
        return self._lead(self.worths(after), self.situation.seat) - self._lead(
            self._as_it_stands, self.situation.seat
        )

    def weight(self, rival: int) -> float:
        """Returns what each rupee of that rival's takes off the thinking seat's lead."""
        worths, seat = self._as_it_stands, self.situation.seat
        return self._lead(worths, seat) - self._lead(worths | {rival: worths[rival] + 1}, seat)

    def worths(self, holdings: Holdings) -> dict[int, float]:
        holdings = holdings.settled(self.situation)
        estates = {seat: self.estate(holdings, seat) for seat in holdings.cash}
        worths = dict.fromkeys(self._turns, BANKRUPT) | {seat: each.worth for seat, each in estates.items()}
        for payer in estates:
            self._travel(payer, holdings, estates, worths)
        self._grant(estates, worths)
        return worths

    def estate(self, holdings: Holdings, seat: int) -> Estate:
        """Plans a seat's estate and remembers it, since most changes leave most plans as they were."""
        own = {space: deed for space, deed in holdings.deeds.items() if deed.owner == seat}
        key = seat, holdings.cash[seat], len(holdings.deeds), tuple(own.items())
        if key not in self._estates:
            turns = max(turns for other, turns in self._turns.items() if other != seat)
            self._estates[key] = plan(
                self.situation, seat, own, holdings.deeds.keys(), holdings.cash[seat], turns
            )
        return self._estates[key]

    def _grant(self, estates: dict[int, Estate], worths: dict[int, float]) -> None:
        """For some Quarters, the Underdog Grant goes to whoever is poorest now."""
        least = min(estate.worth for estate in estates.values())
        odds = {seat: exp((least - estate.worth) / GRANT_SPREAD) for seat, estate in estates.items()}
        grants = self.situation.view["numbers"]["grant"] * min(GRANT_QUARTERS, min(self._turns.values()))
        for seat, weight in odds.items():
            worths[seat] += grants * weight / sum(odds.values())

    def _lead(self, worths: dict[int, float], seat: int) -> float:
        others = [worth for other, worth in worths.items() if other != seat]
        best = max(others)
        leaders = best + self._luck * log(sum(exp((worth - best) / self._luck) for worth in others))
        return worths[seat] - LEADERS * leaders - (1 - LEADERS) * sum(others) / len(others)

    def _travel(
        self, payer: int, holdings: Holdings, estates: dict[int, Estate], worths: dict[int, float]
    ) -> None:
        """Enters all that one player pays on the way to the Bell."""
        dear, own, turns = list(self._other_uses[payer]), estates[payer], self._turns[payer]
        for owner, estate in estates.items():
            if owner == payer:
                continue
            small = estate.hope
            for space, rent in estate.rents.items():
                landings = self._visits[payer][space]
                rent *= self._news[payer].get(space, 1)
                if passages := holdings.deeds[space].passages:
                    landings -= used(landings, sum(free for holder, free in passages if holder == payer))
                if rent < WORTH_DODGING * (turns + 4):
                    small += rent * landings
                else:
                    dear.append((rent, landings, owner))
            worths[payer] -= small
            worths[owner] += small
        nudges, occasions, spent = holdings.nudges[payer] + NUDGES_A_TURN * turns, 0.0, 0.0
        for cost, landings, payee in sorted(dear, key=lambda landing: -landing[0]):
            occasions += landings
            dodges = used(occasions, nudges) - spent
            spent += dodges
            suffered = landings - DODGED * dodges
            worths[payer] -= suffered * (cost + FORCED_SALE * max(0.0, cost - max(0.0, own.ready)))
            if payee is not None:
                worths[payee] += suffered * min(cost, max(0.0, own.worth))
        worths[payer] += self._paydays[payer] + holdings.nudges[payer] * NUDGE_EXTRA * turns
        worths[payer] += holdings.passes[payer] * PASS * min(1, turns / 15)

    def _meridian_pay(self, seat: int) -> float:
        situation, size = self.situation, len(self.situation.board)
        reach = situation.players[seat]["position"] + self._turns[seat] * SPACES_A_TURN
        laps = (
            reach / size - 0.5 if self._turns[seat] > dice.NEAR else min(1, max(0, 0.5 + (reach - size) / 12))
        )
        return float(laps * situation.amounts["passing_meridian"]) if self._turns[seat] else 0.0

    def _other_uses_of_nudges(self, seat: int) -> list[Landing]:
        """Lists the other uses: dodging Customs Duty, stopping on Zero Meridian, and rents yet to come."""
        amounts, visits = self.situation.amounts, self._visits[seat]
        return [
            (amounts["customs_duty"], visits[self.situation.space_of("duty")], None),
            (amounts["landing_on_meridian"] - amounts["passing_meridian"], visits[-1] + visits[1], None),
            (FUTURE_RENT, FUTURE_RATE * max(0, self._turns[seat] - dice.NEAR), None),
        ]

    def _headline_factors(self, seat: int) -> dict[int, float]:
        """Returns, by space, what this Quarter's Headline does to the seat's mean rent there."""
        situation, visits = self.situation, self._visits[seat]
        headline = situation.observation.data["headlines"].get(situation.view["headline"], {"spaces": []})
        soon, position = dice.landings_ahead(1, len(situation.board)), situation.players[seat]["position"]
        return {
            space: 1 + (situation.news(seat, space) - 1) * soon[space - position] / visits[space]
            for space in headline["spaces"]
            if visits[space]
        }
