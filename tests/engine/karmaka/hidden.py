"""Holds Karmaka's part of the secrecy suites."""

from tests.engine.karmaka.table import A, B, C, D, Table, as_action, kinds
from tests.engine.secrecy import Secret

PAIRS = ["spite crisis", "voyage voyage"]
ORDERS = ["spite crisis", "crisis spite"]
TRIOS = ["spite crisis voyage", "sowing sowing sowing"]
REFUSE = {"type": "refuse"}


def play(card, way="ability"):
    return {"type": "play", "card": card, "way": way}


def probes(_table):
    """Returns actions whose answers could give a secret away, legal or not."""
    cards = ("spite", "crisis", "voyage", "sowing")
    return [
        *(play(card, "future") for card in cards),
        *(as_action(pick) for card in cards for pick in (card, (card, 0), (card, 1))),
        as_action(9),
        {"type": "spend_rings", "question": 0},
    ]


def moves(seat, *answers):
    return [(seat, as_action(answer)) for answer in answers]


def a_round(seat, zone, teams=False):
    """Puts the secret in one zone, while everyone takes a turn that leaves it there."""

    def world(cards):
        table = Table(4 if teams else 3, teams=teams)
        table.set(A, deck="transmigrate")
        for each in range(table.seats):
            table.set(each, hand="embody")
        held = kinds(table.cards(seat, zone))
        table.set(seat, **{zone: [*kinds(cards), *held]})
        return table, [(each, play("embody", "deed")) for each in range(table.seats)]

    return world


def using(card, zone, *answers, hand=""):
    """A plays the card and gives these answers, with the secret in the Well or in a (seat, zone)."""

    def world(cards):
        table = Table(3)
        table.set(A, hand=f"{card} {hand}")
        if zone == "well":
            table.stack(cards)
        else:
            table.set(zone[0], **{zone[1]: cards})
        return table, moves(A, play(card), *answers)

    return world


def deciding(card, *, well="", hand="", future=""):
    """The cards are fixed, and the secret is A's answers."""

    def world(answers):
        table = Table(3)
        table.set(A, hand=f"{card} {hand}", future=future)
        table.stack(well)
        return table, moves(A, play(card), *answers)

    return world


def a_draw(card):
    table = Table(3)
    table.set(A, hand="peek")
    table.set(B, deck=card)
    return table, moves(A, play("peek", "deed"))


def a_rebirth(zone):
    def world(cards):
        table = Table(3)
        table.set(A, hand="peek")
        table.set(B, deck="", future=cards if zone == "future" else "")
        table.stack(cards if zone == "well" else "")
        return table, moves(A, play("peek", "deed"))

    return world


def a_refill(last_card):
    table = Table(3)
    table.set(A, hand="longevity")
    table.set_ruins("peek denial sowing panic mimic")
    table.drain(last_card, into=A)
    return table, moves(A, play("longevity"), A)


def a_swindle_leaves_unshown(card):
    table = Table(3)
    table.set(A, hand="swindle")
    table.set(C, hand="denial denial denial peek")
    table.use("swindle", C)
    shown = table.private(A)["glimpse"]["cards"]
    table.set(C, hand=[*shown, card])
    return table, []


def a_swindle_takes(card):
    table = Table(3)
    table.set(A, hand="swindle")
    table.set(C, hand="spite crisis voyage")
    return table, moves(A, play("swindle"), C, card)


def a_known_card_is_saved_or_kept(card):
    """Everyone sees Spite go into A's Hand, and then one of that Hand go to the Future Life."""
    table = Table(2)
    table.set(A, hand="salvage crisis")
    table.set_ruins("spite")
    return table, [
        *moves(A, play("salvage")),
        *moves(B, REFUSE, play("longevity", "deed")),
        *moves(A, play(card, "future")),
    ]


def a_hand_is_seen_after_arriving_in_order(cards):
    first, second = kinds(cards)
    table = Table(3)
    table.set(A, hand="embody")
    table.set(B, hand=[first, "mimic"], deck=second)
    table.set(C, hand="peek")
    return table, [(A, play("embody", "deed")), (B, play("mimic", "deed")), *moves(C, play("peek"), B)]


DEPTHS = [[("spite", 0)], [("spite", 2)], [("crisis", 1)]]
RETURNS = [[None, "spite", "crisis"], [None, "voyage", "spite"]]
SAVES = [["spite", "crisis"], ["voyage", "spite"]]

SECRETS = [
    Secret("km4_the_well", TRIOS, using("longevity", "well", C)),
    Secret("km4_a_hand", PAIRS, a_round(B, "hand"), [B]),
    Secret("km4_a_deck_even_from_its_owner", PAIRS, a_round(A, "deck")),
    Secret("km4_a_future_life", [*PAIRS, ORDERS[1]], a_round(C, "future"), [C]),
    Secret("km6_a_known_card_cannot_be_followed", ["spite", "crisis"], a_known_card_is_saved_or_kept, [A]),
    Secret("km6_the_order_in_which_a_hand_arrived", ORDERS, a_hand_is_seen_after_arriving_in_order, [B]),
    Secret("km10_the_card_drawn", ["spite", "crisis"], a_draw, [B], (B, {"type": "resign"})),
    Secret("km19_whether_two_cards_are_alike", PAIRS, using("dwindle", (C, "hand"), C), [C]),
    Secret("km24_the_well_at_a_refill", ["spite", "crisis"], a_refill),
    Secret("km30_a_new_hand", PAIRS, a_rebirth("future"), [B]),
    Secret("km30_a_new_deck", TRIOS, a_rebirth("well")),
    Secret("km32_the_card_and_its_depth", DEPTHS, deciding("transmigrate", future="spite crisis spite"), [A]),
    Secret("km33_a_hand_peeked_at", PAIRS, using("peek", (C, "hand"), C), [A, C]),
    Secret("km34_the_cards_lifted", TRIOS, using("destiny", "well"), [A]),
    Secret("km34_the_cards_saved", SAVES, deciding("destiny", well=TRIOS[0]), [A]),
    Secret("km34_the_order_returned", RETURNS, deciding("destiny", well=TRIOS[0]), [A]),
    Secret("km35_the_card_stolen", ["spite", "crisis"], using("stolen-dreams", (C, "future"), C), [A, C]),
    Secret("km37_the_cards_shown", TRIOS, using("swindle", (C, "hand"), C), [A, C]),
    Secret("km37_the_card_not_shown", ["crisis", "voyage"], a_swindle_leaves_unshown, [C]),
    Secret("km37_the_card_taken", ["spite", "crisis"], a_swindle_takes, [A, C]),
    Secret("km43_the_cards_sown", SAVES, deciding("sowing", well="spite voyage", hand="crisis"), [A]),
    Secret("km44_the_cards_taken", TRIOS, using("voyage", "well"), [A]),
    Secret("km61_a_partners_hand", PAIRS, a_round(C, "hand", teams=True), [C]),
    Secret("km61_a_partners_future_life", PAIRS, a_round(D, "future", teams=True), [D]),
]
