"""Estimates what each ability would gain the bot, as it sees the game."""

from collections.abc import Iterable

from msgspec.structs import replace

from app.bots.contract import Observation
from app.bots.karmaka.plan import TURN, Life, worth
from app.engine.contract import Json
from app.engine.karmaka.cards import CARDS, LIFE_CARDS, RUINS_KEPT, TOP_RUNG

RIVALRY = 0.8
"""This is what a lone rival's loss is worth, against the same gain of one's own."""
GIFT = 0.03
"""This is the cost of offering a rival a card, for each of its points."""
FOUND = 0.06
"""This is the worth of a card that is picked from a few unseen ones."""

AGAIN = ("peek", "panic", "another-day", "voyage")
_COPIERS = ("denial", "embody", "mimic")


def _life(player: Json) -> Life:
    unseen, saved = player["hand"] + player["deck"], player["future"]
    return Life(player["rung"], player["rings"], tuple(player["deeds"]), unseen=unseen, saved_unseen=saved)


class Outlook:
    def __init__(self, observation: Observation) -> None:
        self.seat, self.players, private = (
            observation.seat,
            observation.view["players"],
            observation.view["private"],
        )
        self.lives: list[Life] = [_life(player) for player in self.players]
        own = self.players[self.seat]
        self.own = replace(
            self.lives[self.seat],
            hand=tuple(private["hand"]),
            future=tuple(private["future"]),
            unseen=own["deck"],
            saved_unseen=0,
        )
        self.rivals = [seat for seat, player in enumerate(self.players) if player["team"] != own["team"]]
        self.ruins = observation.view["ruins"][-RUINS_KEPT:]
        # The nearer a rival is to winning, the greater their share of the bot's attention.
        threats = {
            seat: 2 ** self.lives[seat].rung for seat in self.rivals if not self.players[seat]["resigned"]
        }
        self._shares: dict[int, float] = {
            seat: threat / sum(threats.values()) for seat, threat in threats.items()
        }

    def gift(self, card: str) -> float:
        return GIFT * CARDS[card].points

    def after(self, card: str, own: Life, copying: bool = False) -> float:
        """Rates the bot's position after the best use of this ability, with its rivals' losses added."""
        if copying and card in _COPIERS:
            return worth(own)
        again = TURN * (card in AGAIN and bool(own.hand))
        return again + self._after(card, own)

    def _after(self, card: str, own: Life) -> float:
        match card:
            case "transmigrate":
                return _best((own.minus("future", each).plus("hand", each) for each in own.future), own)
            case "recycle" | "salvage":
                zone = "future" if card == "recycle" else "hand"
                return _best((own.plus(zone, each) for each in self.ruins), own)
            case "another-day" | "voyage":
                return worth(own.drawing(3 if card == "voyage" else 1))
            case "destiny":
                return worth(own) + _room_for_two(own) * 2 * FOUND
            case "sowing":
                return worth(_shed(_shed(own.drawing(2), "future"), "future"))
            case "jubilee":
                return worth(_shed(_shed(own, "deeds"), "deeds"))
            case "roulette":
                once = _shed(own, "ruins")
                lives = enumerate([own, once, _shed(once, "ruins")])
                return max(worth(life.drawing(count)) for shed, life in lives for count in (0, shed + 1))
            case "denial":
                copies = (self.after(each, own.minus("hand", each), True) for each in set(own.hand))
                return max(copies, default=worth(own))
            case "embody":
                return max((self.after(each, own, True) for each in set(own.deeds)), default=worth(own))
        seats = range(len(self.players)) if card in ("longevity", "panic", "dwindle") else self.rivals
        return max(self.aimed(card, own, seat) for seat in seats)

    def aimed(self, card: str, own: Life, seat: int) -> float:
        """Rates the bot's position after it uses this ability on this player."""
        player, life = self.players[seat], own if seat == self.seat else self.lives[seat]
        exposed = life.deeds[-1] if life.deeds else None
        match card:
            case "mimic" if exposed:
                return self.after(exposed, own, True)
            case "longevity":
                life = life.drawing(2)
            case "panic" if player["deck"]:
                life = life.drawing(-1)
            case "dwindle" if seat == self.seat:
                life = _shed(life, "ruins")
            case "dwindle" if player["hand"]:
                # With a choice, they lose a card that they are glad to be rid of.
                relief = FOUND if player["hand"] > 1 else 0
                return worth(own) + self._harm(seat, life.drawing(-1)) - relief
            case "spite":
                life = life.drawing(-min(player["hand"], 2))
            case "swindle" if player["hand"]:
                return worth(own.drawing(1)) + FOUND + self._harm(seat, life.drawing(-1))
            case "stolen-dreams" if player["future"]:
                return worth(own) + FOUND / 2 + self._harm(seat, life.saving(-1))
            case "hells-heart":
                life = life.saving(-2)
            case "crisis" if exposed:
                life = max((life.minus("deeds", each) for each in life.deeds), key=worth)
            case "vengeance" if exposed:
                life = life.minus("deeds", exposed)
            case "thievery" if exposed:
                own, life = own.plus("hand", exposed), life.minus("deeds", exposed)
        return worth(life) if seat == self.seat else worth(own) + self._harm(seat, life)

    def _harm(self, seat: int, life: Life) -> float:
        lost = worth(self.lives[seat]) - worth(life)
        if seat not in self.rivals:
            return -RIVALRY * lost
        if life.rung + 1 == TOP_RUNG and not self.players[seat]["resigned"]:
            return 2 * lost
        return RIVALRY * self._shares.get(seat, 0) * lost


def _best(lives: Iterable[Life], otherwise: Life) -> float:
    return max(map(worth, lives), default=worth(otherwise))


def _shed(own: Life, to: str) -> Life:
    """Returns the life after the Hand card that is best sent to that zone has gone there."""
    return max((own.minus("hand", card).plus(to, card) for card in own.hand), key=worth, default=own)


def _room_for_two(own: Life) -> bool:
    return len(own.future) + 2 < LIFE_CARDS
