"""Suggests the move that the `normal` bot would make, and says why."""

from app.bots.contract import Advice, Observation
from app.bots.karmaka import normal
from app.engine.contract import Json
from app.engine.karmaka.cards import CARDS
from app.phrases import Phrase, t, tn

_GAINS = {
    # Translators: This and the like give the {reason} in "Use {card}: {reason}."
    "transmigrate": t("a card that you saved is of more use now"),
    "peek": t("you see a rival's Hand, and then play again"),
    "destiny": t("you can choose new cards for your next life"),
    "stolen-dreams": t("you take a card that a rival has saved"),
    "denial": t("you use another card's power without offering that card"),
    "swindle": t("you take a card from a rival's Hand"),
    "thievery": t("you take a rival's top Deed, and its points with it"),
    "another-day": t("you get a new card, and then play again"),
    "recycle": t("you can save a card from the Ruins for your next life"),
    "salvage": t("you can take a useful card from the Ruins"),
    "longevity": t("two more cards make a life last longer"),
    "sowing": t("you get two cards, and save two for your next life"),
    "voyage": t("you get three new cards, and then play again"),
    "jubilee": t("you can lay two Deeds in one turn"),
    # Translators: "It" is the card that you play.
    "panic": t("it shortens a Deck, and then you play again"),
    "dwindle": t("a rival loses a card, or you are rid of a poor one"),
    "crisis": t("a rival loses one of their Deeds"),
    "roulette": t("you can be rid of poor cards, and draw new ones"),
    "hells-heart": t("a rival loses cards that they have saved"),
    "vengeance": t("a rival loses their top Deed"),
    "spite": t("a rival loses cards from their Hand"),
    "embody": t("you can use the power of one of your Deeds"),
    "mimic": t("you can use the power of a rival's top Deed"),
}


def advise(observation: Observation) -> Advice:
    action = normal.choose(observation)
    assert action, "advice is for a seat that is waited on"
    return Advice(action, _reason(observation, action))


def _reason(observation: Observation, action: Json) -> Phrase:
    view, question = observation.view, observation.view["question"]
    match action:
        case {"type": "play", "card": card, "way": way}:
            return _play(observation, card, way)
        case {"type": "pick_card", "card": card} if question["copies"]:
            return t("Pick {card}: {reason}.", card=CARDS[card].name, reason=_GAINS[card])
        case {"type": "pick_card", "card": card}:
            return _pick_card(CARDS[card].name, question["to"])
        case {"type": "pick_player", "seat": seat}:
            return _pick_player(observation, seat)
        case {"type": "pick_number", "number": 0}:
            return t("Take no cards: more would only make this life longer.")
        case {"type": "pick_number", "number": number}:
            return tn(
                "Take {count} card: you could use more points in this life.",
                "Take {count} cards: you could use more points in this life.",
                number,
            )
        case {"type": "accept"}:
            return t("Accept {card}: it will help in your next life.", card=CARDS[view["centre"]].name)
        case {"type": "refuse"}:
            return t("Refuse {card}: it does not suit your next life.", card=CARDS[view["centre"]].name)
        case {"type": "spend_rings"}:
            return tn(
                "Spend {count} ring: that takes you up the Ladder now.",
                "Spend {count} rings: that takes you up the Ladder now.",
                question["short"],
            )
    if question["kind"] == "card":
        return t("Pick no more cards: none of these would help.")
    return t("Pass: your cards are worth more if you keep them for now.")


def _play(observation: Observation, card: str, way: str) -> Phrase:
    name, own = CARDS[card].name, observation.view["players"][observation.seat]
    if way == "ability":
        return t("Use {card}: {reason}.", card=name, reason=_GAINS[card])
    if way == "future":
        if own["score"] >= own["needed"]:
            return t("Save {card} for your next life: you already have enough to climb.", card=name)
        return t("Save {card} for your next life: it will be of more use then.", card=name)
    score = observation.view["private"]["score_with"][card]
    if score > own["score"]:
        return t(
            "Lay {card} as a Deed: that makes your score {score}, and you need {needed} to climb.",
            card=name,
            score=score,
            needed=own["needed"],
        )
    if own["hand"] + own["deck"] > 1 and own["score"] < own["needed"]:
        return {
            "blue": t("Lay {card} as a Deed: it builds up your blue points.", card=name),
            "green": t("Lay {card} as a Deed: it builds up your green points.", card=name),
            "red": t("Lay {card} as a Deed: it builds up your red points.", card=name),
            "mosaic": t("Lay {card} as a Deed: it builds up your mosaic points.", card=name),
        }[CARDS[card].colour]
    return t(
        "Lay {card} as a Deed: you have no better use for it, and it need not clutter your next life.",
        card=name,
    )


def _pick_card(card: Phrase, to: str) -> Phrase:
    return {
        "hand": t("Take {card}: it is the most use to you.", card=card),
        "future": t("Save {card}: it suits your next life best.", card=card),
        "deeds": t("Lay {card} as a Deed: it helps you climb.", card=card),
        "ruins": t("Give up {card}: you will miss it least.", card=card),
        "well": t("Put {card} back: the cards that you do not save return to the Well.", card=card),
    }[to]


def _pick_player(observation: Observation, seat: int) -> Phrase:
    """Describes a player by the order of play, since an observation holds no names."""
    players, card = observation.view["players"], CARDS[observation.view["abilities"][-1]].name
    after = (seat - observation.seat) % len(players)
    if not after:
        # Translators: Here and in the like, "there" means when it is used on that player.
        return t("Pick yourself: {card} helps you most there.", card=card)
    if players[seat]["team"] == players[observation.seat]["team"]:
        return t("Pick your partner: {card} helps you most there.", card=card)
    if len(players) == 2:
        return t("Pick your rival: {card} helps you most there.", card=card)
    if after == 1:
        return t("Pick the rival who plays next: {card} helps you most there.", card=card)
    if after == len(players) - 1:
        return t("Pick the rival who plays just before you: {card} helps you most there.", card=card)
    return t("Pick the rival who plays after next: {card} helps you most there.", card=card)
