"""Teaches Karmaka in one short life, which ends a point short, and is saved by a ring."""

from collections import Counter

from app.engine.karmaka.agenda import BeginTurn, PlayCard
from app.engine.karmaka.cards import CARDS, LIFE_CARDS, WHOLE_PACK, score_needed
from app.engine.karmaka.state import Player, State
from app.lessons.script import LEARNER, RIVAL, RIVAL_NAME, Lesson, Task
from app.phrases import t

NEEDED = score_needed(0)

_PLAYERS = [
    Player(LEARNER, hand=["recycle", "salvage", "thievery"], deck=["vengeance"], rings=1, life=2),
    Player(RIVAL, hand=["destiny", "jubilee", "panic"], deck=["swindle"], life=2),
]
_DEALT = Counter(card for player in _PLAYERS for card in player.hand + player.deck)
_POSITION = State(
    _PLAYERS, list((Counter(WHOLE_PACK) - _DEALT).elements()), LEARNER, agenda=[BeginTurn(RIVAL), PlayCard()]
)


def _play(card: str, way: str) -> dict[str, str]:
    return {"type": "play", "card": card, "way": way}


_TASKS = (
    Task(
        "goal",
        t("Climb the Ladder"),
        t(
            "The first to the end of the Ladder, above, wins. You are a Dung Beetle: end this life with "
            "{needed} points to be reborn one rung up.",
            needed=NEEDED,
        ),
    ),
    Task(
        "deed",
        t("Deeds"),
        t("Each turn you draw from your Deck, and play one card. As a Deed, it scores its number."),
        t("Play {card} as a Deed.", card=CARDS["salvage"].name),
        _play("salvage", "deed"),
        replies=(_play("destiny", "deed"),),
    ),
    Task(
        "colour",
        t("One colour counts"),
        t("Only the Deeds of your best colour score. A mosaic counts as any colour."),
        t("Play {card} as a Deed.", card=CARDS["recycle"].name),
        _play("recycle", "deed"),
        replies=(_play("panic", "future"),),
    ),
    Task(
        "future",
        t("The Future Life"),
        t("Blue is no use to you now. A card in your Future Life will be in your next life’s Hand."),
        t("Save {card} for your Future Life.", card=CARDS["thievery"].name),
        _play("thievery", "future"),
        replies=(_play("jubilee", "ability"), {"type": "pick_card", "card": "swindle"}),
    ),
    Task(
        "offer",
        t("The karmic offer"),
        t("{rival} played a card for its ability, so you may keep it for your next life.", rival=RIVAL_NAME),
        t("Accept the card."),
        {"type": "accept"},
    ),
    Task(
        "ability",
        t("Abilities"),
        t(
            "{rival} has enough points to climb. Your last card can ruin one of those Deeds.",
            rival=RIVAL_NAME,
        ),
        t("Play {card} for its ability.", card=CARDS["vengeance"].name),
        _play("vengeance", "ability"),
    ),
    Task(
        "karma",
        t("What goes around"),
        t("Now {rival} may keep your card, and use it on you in the next life.", rival=RIVAL_NAME),
        replies=({"type": "accept"},),
    ),
    Task(
        "rings",
        t("Death and rings"),
        t(
            "With no Hand and no Deck, you die. Dying short, as {rival} did, earns a ring, which is worth "
            "1 point later.",
            rival=RIVAL_NAME,
        ),
        t("You are 1 short. Spend your ring."),
        {"type": "spend_rings"},
    ),
    Task(
        "rebirth",
        t("Rebirth"),
        t(
            "You are a Snake! Your Deeds are gone, and your Future Life is now your Hand. A new Deck tops "
            "it up to {number} cards.",
            number=LIFE_CARDS,
        ),
    ),
)

LESSON = Lesson(
    _POSITION,
    _TASKS,
    t(
        "Score just enough in one colour, then save high cards of one colour, and mosaics, for your next "
        "life. When a rival has enough, counting rings, and few cards left, ruin a Deed."
    ),
)
