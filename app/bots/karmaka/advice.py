"""Suggest a move: the `normal` bot's choice, and why."""

from app.bots.contract import Advice, Sight
from app.bots.karmaka import normal
from app.engine.contract import Json
from app.engine.karmaka.cards import CARDS

_GAINS = {
    "transmigrate": "a card that you saved is of more use now",
    "peek": "you see a rival's Hand, and then play again",
    "destiny": "you can choose new cards for your next life",
    "stolen-dreams": "you take a card that a rival has saved",
    "denial": "you use another card's power without offering that card",
    "swindle": "you take a card from a rival's Hand",
    "thievery": "you take a rival's top Deed, and its points with it",
    "another-day": "you get a new card, and then play again",
    "recycle": "you can save a card from the Ruins for your next life",
    "salvage": "you can take a useful card from the Ruins",
    "longevity": "two more cards make a life last longer",
    "sowing": "you get two cards, and save two for your next life",
    "voyage": "you get three new cards, and then play again",
    "jubilee": "you can lay two Deeds in one turn",
    "panic": "it shortens a Deck, and then you play again",
    "dwindle": "a rival loses a card, or you are rid of a poor one",
    "crisis": "a rival loses one of their Deeds",
    "roulette": "you can be rid of poor cards, and draw new ones",
    "hells-heart": "a rival loses cards that they have saved",
    "vengeance": "a rival loses their top Deed",
    "spite": "a rival loses cards from their Hand",
    "embody": "you can use the power of one of your Deeds",
    "mimic": "you can use the power of a rival's top Deed",
}
_PICKS = {
    "hand": "Take {card}: it is the most use to you",
    "future": "Save {card}: it suits your next life best",
    "deeds": "Lay {card} as a Deed: it helps you climb",
    "ruins": "Give up {card}: you will miss it least",
    "well": "Put {card} back: the cards that you do not save return to the Well",
}


def advise(sight: Sight) -> Advice:
    action = normal.choose(sight)
    assert action, "advice is for a seat that is waited on"
    return Advice(action, f"{_reason(sight, action)}.")


def _reason(sight: Sight, action: Json) -> str:
    view, question = sight.view, sight.view["question"]
    match action:
        case {"type": "play", "card": card, "way": way}:
            return _play(sight, card, way)
        case {"type": "pick_card", "card": card} if question["copies"]:
            return f"Pick {CARDS[card].name}: {_GAINS[card]}"
        case {"type": "pick_card", "card": card}:
            return _PICKS[question["to"]].format(card=CARDS[card].name)
        case {"type": "pick_player", "seat": seat}:
            return f"Pick {_player(sight, seat)}: {CARDS[view['abilities'][-1]].name} helps you most there"
        case {"type": "pick_number", "number": 0}:
            return "Take no cards: more would only make this life longer"
        case {"type": "pick_number", "number": number}:
            return f"Take {_count(number, 'card')}: you could use more points in this life"
        case {"type": "accept"}:
            return f"Accept {CARDS[view['centre']].name}: it will help in your next life"
        case {"type": "refuse"}:
            return f"Refuse {CARDS[view['centre']].name}: it does not suit your next life"
        case {"type": "spend_rings"}:
            return f"Spend {_count(question['short'], 'ring')}: that takes you up the Ladder now"
    if question["kind"] == "card":
        return "Pick no more cards: none of these would help"
    return "Pass: your cards are worth more if you keep them for now"


def _play(sight: Sight, card: str, way: str) -> str:
    name, own = CARDS[card].name, sight.view["players"][sight.seat]
    if way == "ability":
        return f"Use {name}: {_GAINS[card]}"
    if way == "future":
        enough = own["score"] >= own["needed"]
        why = "you already have enough to climb" if enough else "it will be of more use then"
        return f"Save {name} for your next life: {why}"
    score = sight.view["private"]["score_with"][card]
    if score > own["score"]:
        why = f"that makes your score {score}, and you need {own['needed']} to climb"
    elif own["hand"] + own["deck"] > 1 and own["score"] < own["needed"]:
        why = f"it builds up your {CARDS[card].colour} points"
    else:
        why = "you have no better use for it, and it need not clutter your next life"
    return f"Lay {name} as a Deed: {why}"


def _player(sight: Sight, seat: int) -> str:
    """A sight holds no names, but everyone knows the order of play."""
    players = sight.view["players"]
    after = (seat - sight.seat) % len(players)
    if not after:
        return "yourself"
    if players[seat]["team"] == players[sight.seat]["team"]:
        return "your partner"
    if len(players) == 2:
        return "your rival"
    when = {1: "next", len(players) - 1: "just before you"}.get(after, "after next")
    return f"the rival who plays {when}"


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"
