"""Each player's likely net worth at the Bell, worked out rather than played out.

Everyone builds what they can afford, lands where the dice send them, and spends Nudges on the worst
landings first. Nudges are why a second built Circuit earns more than the first: they run out.
"""

from math import exp, log, sqrt

from app.bots.karobar import dice
from app.bots.karobar.estate import Estate, plan
from app.bots.karobar.position import Position
from app.bots.karobar.table import Table

NUDGES_A_TURN = 0.05
"""From the Lounge and Tailwind."""
WORTH_DODGING = 15
"""For each turn still to come: a Nudge is kept rather than spent on less."""
DODGED = 0.92
"""Of a rent, what a Nudge saves: the space next door has its costs too."""
FUTURE_RENT = 600
FUTURE_RATE = 0.065
"""A turn: landings on Circuits that nobody has yet, for which a Nudge is also kept."""
FORCED_SALE = 0.5
"""The further loss on each rupee that must come from selling buildings."""
NUDGE_EXTRA = 5
"""For each turn to come, what a Nudge in hand is worth for reaching things."""
SPACES_A_TURN = 8.2
PASS = 30
"""A Customs Pass, with most of the game to go."""
GRANT_QUARTERS = 6
GRANT_SPREAD = 200
"""The gap in net worth over which being the poorest is in doubt."""
BANKRUPT = -2000.0
"""To be out of the game is far worse than to have nothing."""
LUCK = 110
"""A lead that means little, for each root of a turn still to come."""
LEADERS = 0.7
"""How far a rival counts for their chance of winning, and not just as one of the field."""

Landing = tuple[float, float, int | None]
"""Its cost, how many to expect, and who is paid."""


def used(expected: float, allowed: float) -> float:
    """Of so many Nudges or free landings, how many a Poisson number of occasions uses up."""
    exactly = exp(-expected)
    total, more, count = 0.0, 1 - exactly, 0
    while count < allowed:
        total += more * min(1, allowed - count)
        count += 1
        exactly *= expected / count
        more -= exactly
    return total


class Forecast:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.now = Position.at(table)
        self._turns = {seat: table.turns_of(seat) for seat in table.playing}
        self._visits = {
            seat: dice.visits(table, table.players[seat]["position"], turns)
            for seat, turns in self._turns.items()
        }
        self._news = {seat: self._headline_factors(seat) for seat in table.playing}
        self._other_uses = {seat: self._other_uses_of_nudges(seat) for seat in table.playing}
        self._paydays = {seat: self._meridian_pay(seat) for seat in table.playing}
        self._luck = LUCK * sqrt(0.1 + max(self._turns.values()))
        self._estates: dict[object, Estate] = {}
        self._as_it_stands = self.worths(self.now)

    def gains(self, after: Position) -> dict[int, float]:
        """By seat, how much further ahead of the others the change puts it, in rupees."""
        worths = self.worths(after)
        return {seat: self._lead(worths, seat) - self._lead(self._as_it_stands, seat) for seat in worths}

    def gain(self, after: Position) -> float:
        """To the seat that is thinking."""
        return self._lead(self.worths(after), self.table.seat) - self._lead(
            self._as_it_stands, self.table.seat
        )

    def weight(self, rival: int) -> float:
        """What each rupee of that rival's takes off the thinking seat's lead."""
        worths, seat = self._as_it_stands, self.table.seat
        return self._lead(worths, seat) - self._lead(worths | {rival: worths[rival] + 1}, seat)

    def worths(self, position: Position) -> dict[int, float]:
        position = position.settled(self.table)
        estates = {seat: self.estate(position, seat) for seat in position.cash}
        worths = dict.fromkeys(self._turns, BANKRUPT) | {seat: each.worth for seat, each in estates.items()}
        for payer in estates:
            self._travel(payer, position, estates, worths)
        self._grant(estates, worths)
        return worths

    def estate(self, position: Position, seat: int) -> Estate:
        """Most changes leave most players' plans as they were."""
        own = {space: deed for space, deed in position.deeds.items() if deed.owner == seat}
        key = seat, position.cash[seat], len(position.deeds), tuple(own.items())
        if key not in self._estates:
            turns = max(turns for other, turns in self._turns.items() if other != seat)
            self._estates[key] = plan(
                self.table, seat, own, position.deeds.keys(), position.cash[seat], turns
            )
        return self._estates[key]

    def _grant(self, estates: dict[int, Estate], worths: dict[int, float]) -> None:
        """For some Quarters, the Underdog Grant goes to whoever is poorest now."""
        least = min(estate.worth for estate in estates.values())
        odds = {seat: exp((least - estate.worth) / GRANT_SPREAD) for seat, estate in estates.items()}
        grants = self.table.amounts["underdog_grant"] * min(GRANT_QUARTERS, min(self._turns.values()))
        for seat, weight in odds.items():
            worths[seat] += grants * weight / sum(odds.values())

    def _lead(self, worths: dict[int, float], seat: int) -> float:
        others = [worth for other, worth in worths.items() if other != seat]
        best = max(others)
        leaders = best + self._luck * log(sum(exp((worth - best) / self._luck) for worth in others))
        return worths[seat] - LEADERS * leaders - (1 - LEADERS) * sum(others) / len(others)

    def _travel(
        self, payer: int, position: Position, estates: dict[int, Estate], worths: dict[int, float]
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
                if passages := position.deeds[space].passages:
                    landings -= used(landings, sum(free for holder, free in passages if holder == payer))
                if rent < WORTH_DODGING * (turns + 4):
                    small += rent * landings
                else:
                    dear.append((rent, landings, owner))
            worths[payer] -= small
            worths[owner] += small
        nudges, occasions, spent = position.nudges[payer] + NUDGES_A_TURN * turns, 0.0, 0.0
        for cost, landings, payee in sorted(dear, key=lambda landing: -landing[0]):
            occasions += landings
            dodges = used(occasions, nudges) - spent
            spent += dodges
            suffered = landings - DODGED * dodges
            worths[payer] -= suffered * (cost + FORCED_SALE * max(0.0, cost - max(0.0, own.ready)))
            if payee is not None:
                worths[payee] += suffered * min(cost, max(0.0, own.worth))
        worths[payer] += self._paydays[payer] + position.nudges[payer] * NUDGE_EXTRA * turns
        worths[payer] += position.passes[payer] * PASS * min(1, turns / 15)

    def _meridian_pay(self, seat: int) -> float:
        table, size = self.table, len(self.table.board)
        reach = table.players[seat]["position"] + self._turns[seat] * SPACES_A_TURN
        laps = (
            reach / size - 0.5 if self._turns[seat] > dice.NEAR else min(1, max(0, 0.5 + (reach - size) / 12))
        )
        return float(laps * table.amounts["passing_meridian"]) if self._turns[seat] else 0.0

    def _other_uses_of_nudges(self, seat: int) -> list[Landing]:
        """Dodging Customs Duty, stopping on Zero Meridian, and rents that are yet to be built."""
        amounts, visits = self.table.amounts, self._visits[seat]
        return [
            (amounts["customs_duty"], visits[self.table.space_of("duty")], None),
            (amounts["landing_on_meridian"] - amounts["passing_meridian"], visits[-1] + visits[1], None),
            (FUTURE_RENT, FUTURE_RATE * max(0, self._turns[seat] - dice.NEAR), None),
        ]

    def _headline_factors(self, seat: int) -> dict[int, float]:
        """By space, what this Quarter's Headline does to the mean rent of all the seat's landings there."""
        table, visits = self.table, self._visits[seat]
        headline = table.sight.data["headlines"].get(table.view["headline"], {"spaces": []})
        soon, position = dice.landings_ahead(1, len(table.board)), table.players[seat]["position"]
        return {
            space: 1 + (table.news(seat, space) - 1) * soon[space - position] / visits[space]
            for space in headline["spaces"]
            if visits[space]
        }
