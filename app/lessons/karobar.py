"""Teaches Karobar in the last two Quarters of a game, in which the learner builds up to a Tower and wins."""

from app.engine.karobar.content.amounts import BID_STEP, LOAN_STEP, rupees
from app.engine.karobar.content.board import BOARD, CIRCUITS
from app.engine.karobar.content.cards import DISPATCHES, HEADLINES
from app.engine.karobar.content.numbers import numbers_for
from app.engine.karobar.state import Deck, Deed, Player, State
from app.lessons.script import LEARNER, RIVAL, RIVAL_NAME, Lesson, Task
from app.phrases import t

VALPARAISO, CAPE_TOWN, NEW_ORLEANS, JAIPUR, RIO, BENGALURU = 11, 13, 16, 18, 19, 21
LONDON, DUBAI, TOKYO = 26, 31, 39
FESTIVAL, TECH = CIRCUITS["festival-cities"], CIRCUITS["tech-hubs"]

RIVALS_BID, GOOD_BID = 190, 230
PRICE = RIVALS_BID + BID_STEP
SMALL_RENT, GREAT_RENT = 14, 900
DEAL_CASH, GRANT = 100, 100
TO_A_TOWER = 7 * FESTIVAL.building_cost
"""This pays for three Shops, three Blocks and a Tower."""

_HEADLINE, _LAST_HEADLINE = "all-quiet", "tech-ipo"
_POSITION = State(
    mode="quick",
    rules="bazaar",
    numbers=numbers_for("bazaar", "quick", 2),
    players=[Player(cash=1020, nudges=0, position=12), Player(cash=1000, nudges=1, position=6)],
    first=LEARNER,
    current=LEARNER,
    dispatches=Deck(list(DISPATCHES)),
    headlines=Deck([_LAST_HEADLINE], [each for each in HEADLINES if each not in (_HEADLINE, _LAST_HEADLINE)]),
    deeds={
        **{city: Deed(LEARNER) for city in (VALPARAISO, LONDON, DUBAI, TOKYO)},
        **{city: Deed(RIVAL) for city in (CAPE_TOWN, RIO)},
        **{city: Deed(RIVAL, buildings=[TECH.building_cost] * 2) for city in TECH.cities},
    },
    quarter=11,
    headline=_HEADLINE,
    lot=JAIPUR,
    stage="roll",
)
_ROLL, _END_TURN = {"type": "roll"}, {"type": "end_turn"}
_BUILD = {"type": "build"}
_OFFER = {
    "type": "offer",
    "to": LEARNER,
    "give": {"deeds": [RIO], "nudges": 1},
    "take": {"deeds": [VALPARAISO], "cash": DEAL_CASH},
}


def _on_every_city(building: str, title: str, text: str) -> list[Task]:
    asks = (t("Build on a pink city."), t("Build again."), t("And once more."))
    return [Task(f"{building}-{number}", title, text, ask, _BUILD) for number, ask in enumerate(asks, 1)]


_TASKS = (
    Task(
        "goal",
        t("Be the richest"),
        t("The highest net worth at the Closing Bell wins: cash, cities and buildings, less loans."),
        t("Roll the dice."),
        _ROLL,
    ),
    Task(
        "buy",
        t("Buying"),
        t("A city adds its list price to your net worth, and earns rent."),
        t("Buy {city}.", city=BOARD[NEW_ORLEANS].name),
        {"type": "buy"},
        hint=t("That would let {rival} bid for it. Buy it this time.", rival=RIVAL_NAME),
    ),
    Task(
        "circuit",
        t("Circuits"),
        t(
            "The three pink {circuit} are a Circuit. Own a whole Circuit to double its rent, and to build.",
            circuit=FESTIVAL.name,
        ),
        t("End your turn."),
        _END_TURN,
        replies=(_ROLL, {"type": "keep"}),
    ),
    Task(
        "rent",
        t("Rent"),
        t(
            "{rival} paid you {amount}: a lone city earns little. Next a Quarter opens, "
            "and whoever is worth least gets {grant}.",
            rival=RIVAL_NAME,
            amount=rupees(SMALL_RENT),
            grant=rupees(GRANT),
        ),
        replies=(_END_TURN,),
    ),
    Task(
        "bid",
        t("A sealed bid"),
        t(
            "Each Quarter, a city goes to secret bids, from cash in hand. "
            "The winner pays only {step} over the second bid.",
            step=rupees(BID_STEP),
        ),
        t("{city} is pink too. Bid {amount}, and seal it.", city=BOARD[JAIPUR].name, amount=rupees(GOOD_BID)),
        {"type": "bid", "amount": range(PRICE, 10**9)},
        hint=t("{rival} may well bid more. Try {amount}.", rival=RIVAL_NAME, amount=rupees(GOOD_BID)),
        replies=({"type": "bid", "amount": RIVALS_BID},),
    ),
    Task(
        "second-price",
        t("The second price"),
        t(
            "{rival} bid {bid}, so you paid {price}. A higher bid would have cost no more, so bid what it is "
            "worth to you. Paying over list lowers your net worth.",
            rival=RIVAL_NAME,
            bid=rupees(RIVALS_BID),
            price=rupees(PRICE),
        ),
        replies=(_OFFER,),
    ),
    Task(
        "deal",
        t("A deal"),
        t(
            "{rival} offers {city}, the last pink city. A Circuit is worth a small loss.",
            rival=RIVAL_NAME,
            city=BOARD[RIO].name,
        ),
        t("Open Deals, and accept the offer."),
        {"type": "accept_offer"},
    ),
    Task(
        "loan",
        t("A loan"),
        t(
            "Building up to a Tower takes {amount}, and you are short. "
            "The bank lends at interest, but never during a bid or a purchase.",
            amount=rupees(TO_A_TOWER),
        ),
        t("Open the Bank, and borrow {amount}.", amount=rupees(LOAN_STEP)),
        {"type": "borrow", "amount": LOAN_STEP},
    ),
    Task(
        "last-roll",
        t("The Headline"),
        t(
            "Each Quarter’s Headline changes something. This one raises {rival}’s rents ahead!",
            rival=RIVAL_NAME,
        ),
        t("Roll the dice."),
        _ROLL,
    ),
    Task(
        "nudge",
        t("A Nudge"),
        t("The deal gave you a Nudge. Spend it to move one space less or more."),
        t("Nudge to 4, to stop short of {city}.", city=BOARD[BENGALURU].name),
        {"type": "nudge", "by": -1},
    ),
    *_on_every_city(
        "shop",
        t("Shops"),
        t(
            "A building counts in your net worth at its cost, so building loses nothing. "
            "Before a roll, build from Deeds."
        ),
    ),
    *_on_every_city(
        "block",
        t("Blocks"),
        t("Build as often as you like in one turn, evenly. A Block triples a Shop’s rent."),
    ),
    Task(
        "tower",
        t("A Tower"),
        t("A Tower is the top, and one rent from it can decide the game."),
        t("Build a Tower in {city}.", city=BOARD[RIO].name),
        _BUILD | {"space": RIO},
    ),
    Task(
        "wait",
        t("A Tower"),
        t("{rival} is 8 spaces from your Tower.", rival=RIVAL_NAME),
        t("End your turn."),
        _END_TURN,
        replies=(_ROLL,),
    ),
    Task(
        "bell",
        t("The Closing Bell"),
        t(
            "Your Tower earned {amount}! Now the Bell rings. Cities and buildings count at cost, "
            "so it is rent that puts you ahead.",
            amount=rupees(GREAT_RENT),
        ),
        replies=(_END_TURN,),
    ),
)

LESSON = Lesson(
    _POSITION,
    _TASKS,
    t(
        "Buy what you land on, and pay little over list. Complete one Circuit early, and put all your cash "
        "into its buildings: Towers win games."
    ),
    options={"rules": "bazaar", "mode": "quick"},
    dice=(1, 3, 2, 3, 1, 4, 3, 5),
)
