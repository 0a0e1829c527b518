"""Suggests the move that `normal` would make, and says why in words for a newcomer."""

from collections.abc import Callable

from app.bots.contract import Advice, Observation
from app.bots.karobar.decisions import dealing, turn
from app.bots.karobar.levels.normal import Normal
from app.engine.contract import Json
from app.engine.karobar.content.amounts import percent, rupees
from app.engine.karobar.content.board import BOARD
from app.engine.karobar.content.cards import HEADLINES
from app.phrases import Phrase, t


class Adviser(Normal):
    """The adviser makes no offers, and suggests a mortgage or loan only for a debt or a Lot that it needs."""

    raises_money = False


def advise(observation: Observation) -> Advice:
    bot = Adviser(observation)
    action = dealing.verdict(bot) or turn.play_on(bot)
    reason = _REASONS[action["type"]]
    return Advice(action, reason if isinstance(reason, Phrase) else reason(bot, action))


def _appeal(bot: Normal, space: int) -> Phrase:
    missing, whole = bot.missing(bot.seat, space), bot.board[space]["set"]
    if bot.is_city(space) and missing == [space]:
        # Translators: This and the like give the {reason} to buy or bid for a deed, which is "it".
        return t("it completes your Circuit, so you can build")
    if bot.is_city(space) and any(bot.missing(rival, space) == [space] for rival in bot.rivals):
        # Translators: Buying this city stops a rival from owning the whole Circuit.
        return t("it keeps a rival from a whole Circuit")
    if len(missing) < len(whole):
        if bot.is_city(space):
            return t("it brings you nearer a whole Circuit")
        # Translators: "Each one" is each airport, or each utility.
        return t("each one you own raises the rent")
    # Translators: "It" is a deed, whose price still counts in your net worth once you have bought it.
    return t("it earns rent, and keeps its price in your net worth")


def _buy(bot: Normal, action: Json) -> Phrase:
    space = action["space"] if "space" in action else bot.view["question"]["space"]
    place, amount = BOARD[space].name, rupees(bot.price(space))
    return t("Buy {place} for {amount}: {reason}.", place=place, amount=amount, reason=_appeal(bot, space))


def _decline(bot: Normal, _: Json) -> Phrase:
    space = bot.view["question"]["space"]
    if not bot.may("buy"):
        reason = t("you cannot pay its price, but you may still bid")
    elif not bot.affords(space):
        reason = _for_the_lot(bot)
    elif bot.surplus(space) > 0:
        # Translators: "It" is a deed, which should sell for less at auction.
        reason = t("your rivals are short of cash, so it should go cheaper")
    else:
        reason = t("it is too late for it to earn any rent")
    return t("Send {place} to auction: {reason}.", place=BOARD[space].name, reason=reason)


def _for_the_lot(bot: Normal) -> Phrase:
    city = BOARD[bot.view["lot"]].name
    return t("you need cash to bid for {city}, the next Lot, which completes your Circuit", city=city)


def _pass(bot: Normal, _: Json) -> Phrase:
    is_saving = bot.kept_for_lot(bot.view["question"]["space"])
    reason = _for_the_lot(bot) if is_saving else t("the deed is not worth the opening bid to you")
    # Translators: Advice to make no bid in an auction.
    return t("Pass: {reason}.", reason=reason)


def _borrow(bot: Normal, action: Json) -> Phrase:
    amounts, low = bot.amounts, bot.view["private"]["bank"]["low_rate"]
    rate = f"{amounts['low_interest_percent' if low else 'interest_percent']}%"
    # Translators: The loan costs {fee} once, and then interest of {rate}, such as 8%, each Quarter.
    return t(
        "Borrow {amount}, for {fee} and {rate} a Quarter: {reason}.",
        amount=rupees(action["amount"]),
        fee=rupees(percent(action["amount"], amounts["loan_fee_percent"])),
        rate=rate,
        reason=_for_the_lot(bot),
    )


def _work(bot: Normal, action: Json, figure: str = "amount") -> str:
    """Returns the engine's own figure for a work on a deed, which counts the Headline."""
    return rupees(bot.view["private"]["deeds"][str(action["space"])][action["type"]][figure])


def _bid(bot: Normal, action: Json) -> Phrase:
    space = bot.view["question"]["space"]
    place, amount = BOARD[space].name, rupees(action["amount"])
    return t("Bid {amount} for {place}: {reason}.", amount=amount, place=place, reason=_appeal(bot, space))


def _gain_there(bot: Normal, outcome: Json, otherwise: Phrase) -> Phrase:
    if outcome["kind"] == "for_sale" and bot.surplus(outcome["space"]) > 0:
        # Translators: This and the like give the {reason} to Nudge or fly to a space, which is "it".
        return t("it is for sale")
    gains = {"lounge": t("it gives you a Nudge"), "meridian": t("stopping there pays extra")}
    return gains.get(outcome["kind"], otherwise)


def _nudge(bot: Normal, action: Json) -> Phrase:
    outcomes = {each["by"]: each for each in bot.view["question"]["outcomes"]}
    kept, nudged = outcomes[0], outcomes[action["by"]]
    reason = _gain_there(bot, nudged, t("it is the better space"))
    if kept["kind"] != "for_sale" and kept["amount"] > (
        0 if nudged["kind"] == "for_sale" else nudged["amount"]
    ):
        place = BOARD[kept["space"]].name
        # Translators: You would pay this for landing there. It is not the price of the deed.
        reason = t("{place} would cost you {amount}", place=place, amount=rupees(kept["amount"]))
    elif nudged["meridian"] > kept["meridian"]:
        reason = t("Zero Meridian then pays you {amount}", amount=rupees(nudged["meridian"]))
    return t("Nudge to {place}: {reason}.", place=BOARD[nudged["space"]].name, reason=reason)


def _keep(bot: Normal, _: Json) -> Phrase:
    place = BOARD[bot.view["question"]["outcomes"][1]["space"]].name
    if bot.turns_left:
        # Translators: The Nudge is kept to avoid paying a bigger rent later.
        return t("Keep the roll and go to {place}: save your Nudge for a bigger rent.", place=place)
    return t("Keep the roll and go to {place}: a Nudge would gain you nothing.", place=place)


def _fly(bot: Normal, action: Json) -> Phrase:
    outcome = next(each for each in bot.view["question"]["outcomes"] if each["space"] == action["space"])
    if action["space"] > bot.me["position"] and bot.turns_left:
        otherwise = t("it is nearer your next pay at Zero Meridian")
    else:
        otherwise = t("it is the best of the landings")
    airport = BOARD[action["space"]].name
    return t("Fly to {airport}: {reason}.", airport=airport, reason=_gain_there(bot, outcome, otherwise))


def _build(bot: Normal, action: Json) -> Phrase:
    space = action["space"]
    values = {"city": BOARD[space].name, "amount": _work(bot, action), "rent": _work(bot, action, "rent")}
    return (
        t("Build a Shop in {city} for {amount}: its rent rises to {rent}.", **values),
        t("Build a Block in {city} for {amount}: its rent rises to {rent}.", **values),
        t("Build a Tower in {city} for {amount}: its rent rises to {rent}.", **values),
    )[bot.deeds[space].buildings]


def _mortgage(bot: Normal, action: Json) -> Phrase:
    if bot.view["question"]:
        reason = t("it is the cheapest way to find what you owe")
    else:
        reason = _LOAN_IS_DUE if bot.loan_is_called(bot.seat) else _for_the_lot(bot)
    place, amount = BOARD[action["space"]].name, _work(bot, action)
    # Translators: You receive {amount}.
    return t("Mortgage {place} for {amount}: {reason}.", place=place, amount=amount, reason=reason)


def _sell_building(bot: Normal, action: Json) -> Phrase:
    city, amount = BOARD[action["space"]].name, _work(bot, action)
    return t(
        "Sell a building in {city} for {amount}: {reason}.", city=city, amount=amount, reason=_LOAN_IS_DUE
    )


def _lift(bot: Normal, action: Json) -> Phrase:
    if bot.in_circuit(action["space"]):
        reason = t("then you can build in its Circuit")
    else:
        reason = t("it will earn rent again")
    place, amount = BOARD[action["space"]].name, _work(bot, action)
    # Translators: You pay {amount} to end the mortgage.
    return t(
        "Lift the mortgage on {place} for {amount}: {reason}.", place=place, amount=amount, reason=reason
    )


def _headline(_: Normal, action: Json) -> Phrase:
    title = HEADLINES[action["headline"]].title
    # Translators: You choose one of two Headlines for the newspaper. "The leader" is the richest player.
    return t("Print {headline}: it does the leader no more good than the other story.", headline=title)


_LOAN_IS_DUE = t("the bank is about to collect your loan")
_REASONS: dict[str, Phrase | Callable[[Normal, Json], Phrase]] = {
    "roll": lambda bot, _: (
        t("Roll and stay in the Hold if you can: you collect rent here and pay none.")
        if bot.me["held"] and bot.me["misses"] < bot.amounts["max_misses"]
        else t("Roll the dice: it is your move.")
    ),
    "end_turn": t("End your turn: there is nothing more worth doing now."),
    "pay_bond": t("Pay the bond: rents are still low, so it pays to keep moving."),
    "use_pass": t("Use your Customs Pass: rents are still low, so it pays to keep moving."),
    "keep": _keep,
    "nudge": _nudge,
    "buy": _buy,
    "buy_deed": _buy,
    "decline": _decline,
    "bid": _bid,
    "pass": _pass,
    "fly": _fly,
    "stay": t("Stay here: no flight gains you more than it costs."),
    "pay_fine": t("Pay the fine: the Hold would cost you the bond and half a lap."),
    "go_to_hold": t("Go to the Hold: it saves the fine, and you still collect rent there."),
    "leave_exchange": t("Leave the Exchange: it has no deal that suits you."),
    # Translators: “Raise it for me” is a button. Use the same words as on it.
    "raise_money": t("Choose “Raise it for me”: it finds what you owe and keeps you in the game."),
    "declare_bankruptcy": t("Declare bankruptcy, unless a deal can save you: you cannot raise what you owe."),
    "pick_headline": _headline,
    "build": _build,
    "mortgage": _mortgage,
    "lift_mortgage": _lift,
    "sell_building": _sell_building,
    "borrow": _borrow,
    "repay": lambda _, action: t(
        "Repay {amount}: a loan grows every Quarter.", amount=rupees(action["amount"])
    ),
    "accept_offer": t("Accept the offer: it should leave you better placed to win."),
    "decline_offer": t("Decline the offer: it does not gain you enough for what it asks."),
}
