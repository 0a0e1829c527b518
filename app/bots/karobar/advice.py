"""A suggested move: what `normal` would do, and why, in words for a newcomer."""

from collections.abc import Callable

from app.bots.contract import Advice, Sight
from app.bots.karobar import dealing, turn
from app.bots.karobar.normal import Normal
from app.engine.contract import Json
from app.engine.karobar.amounts import rupees


class Adviser(Normal):
    """It makes no offers, and suggests no mortgage or loan that a debt does not call for."""

    raises_money = False


def advise(sight: Sight) -> Advice:
    bot = Adviser(sight)
    action = dealing.verdict(bot) or turn.play_on(bot)
    reason = _REASONS[action["type"]]
    return Advice(action, reason if isinstance(reason, str) else reason(bot, action))


def _name(bot: Normal, space: int) -> str:
    return str(bot.board[space]["name"])


def _appeal(bot: Normal, space: int) -> str:
    missing, whole = bot.missing(bot.seat, space), bot.board[space]["set"]
    if bot.is_city(space) and missing == [space]:
        return "it completes your Circuit, so you can build"
    if bot.is_city(space) and any(bot.missing(rival, space) == [space] for rival in bot.rivals):
        return "it keeps a rival from a whole Circuit"
    if len(missing) < len(whole):
        return (
            "it brings you nearer a whole Circuit"
            if bot.is_city(space)
            else "each one you own raises the rent"
        )
    return "it earns rent, and keeps its price in your net worth"


def _buy(bot: Normal, action: Json) -> str:
    space = action["space"] if "space" in action else bot.view["question"]["space"]
    return f"Buy {_name(bot, space)}: {_appeal(bot, space)}."


def _decline(bot: Normal, _: Json) -> str:
    space = bot.view["question"]["space"]
    if not bot.may("buy"):
        return f"Send {_name(bot, space)} to auction: you cannot pay its price, but you may still bid."
    if bot.surplus(space) > 0:
        return f"Send {_name(bot, space)} to auction: your rivals are short of cash, so it should go cheaper."
    return f"Send {_name(bot, space)} to auction: it is too late for it to earn any rent."


def _bid(bot: Normal, action: Json) -> str:
    space = bot.view["question"]["space"]
    return f"Bid {rupees(action['amount'])} for {_name(bot, space)}: {_appeal(bot, space)}."


def _gain_there(bot: Normal, outcome: Json, otherwise: str) -> str:
    if outcome["kind"] == "for_sale" and bot.surplus(outcome["space"]) > 0:
        return "it is for sale"
    gains = {"lounge": "it gives you a Nudge", "meridian": "stopping there pays extra"}
    return gains.get(outcome["kind"], otherwise)


def _nudge(bot: Normal, action: Json) -> str:
    outcomes = {each["by"]: each for each in bot.view["question"]["outcomes"]}
    kept, nudged = outcomes[0], outcomes[action["by"]]
    why = _gain_there(bot, nudged, "it is the better space")
    if kept["kind"] != "for_sale" and kept["amount"] > (
        0 if nudged["kind"] == "for_sale" else nudged["amount"]
    ):
        why = f"{_name(bot, kept['space'])} would cost you {rupees(kept['amount'])}"
    elif nudged["meridian"] > kept["meridian"]:
        why = f"Zero Meridian then pays you {rupees(nudged['meridian'])}"
    return f"Nudge to {_name(bot, nudged['space'])}: {why}."


def _keep(bot: Normal, _: Json) -> str:
    why = "save your Nudge for a bigger rent" if bot.turns_left else "a Nudge would gain you nothing"
    return f"Keep the roll and go to {_name(bot, bot.view['question']['outcomes'][1]['space'])}: {why}."


def _fly(bot: Normal, action: Json) -> str:
    outcome = next(each for each in bot.view["question"]["outcomes"] if each["space"] == action["space"])
    is_onward = action["space"] > bot.me["position"] and bot.turns_left
    otherwise = (
        "it is nearer your next pay at Zero Meridian" if is_onward else "it is the best of the landings"
    )
    return f"Fly to {_name(bot, action['space'])}: {_gain_there(bot, outcome, otherwise)}."


def _build(bot: Normal, action: Json) -> str:
    space = action["space"]
    height = bot.deeds[space].buildings
    rent = rupees(bot.rung_rent(space, height + 2))
    return f"Build a {('Shop', 'Block', 'Tower')[height]} in {_name(bot, space)}: its rent rises to {rent}."


def _mortgage(bot: Normal, action: Json) -> str:
    why = "it is the cheapest way to find what you owe" if bot.view["question"] else _LOAN_IS_DUE
    return f"Mortgage {_name(bot, action['space'])}: {why}."


def _lift(bot: Normal, action: Json) -> str:
    why = (
        "then you can build in its Circuit" if bot.in_circuit(action["space"]) else "it will earn rent again"
    )
    return f"Lift the mortgage on {_name(bot, action['space'])}: {why}."


def _headline(bot: Normal, action: Json) -> str:
    title = bot.sight.data["headlines"][action["headline"]]["title"]
    return f"Print {title}: it does the leader no more good than the other story."


_LOAN_IS_DUE = "the bank is about to collect your loan"
_REASONS: dict[str, str | Callable[[Normal, Json], str]] = {
    "roll": lambda bot, _: (
        "Roll and stay in the Hold if you can: you collect rent here and pay none."
        if bot.me["held"] and bot.me["misses"] < bot.amounts["max_misses"]
        else "Roll the dice: it is your move."
    ),
    "end_turn": "End your turn: there is nothing more worth doing now.",
    "pay_bond": "Pay the bond: rents are still low, so it pays to keep moving.",
    "use_pass": "Use your Customs Pass: rents are still low, so it pays to keep moving.",
    "keep": _keep,
    "nudge": _nudge,
    "buy": _buy,
    "buy_deed": _buy,
    "decline": _decline,
    "bid": _bid,
    "pass": "Pass: the deed is not worth the opening bid to you.",
    "fly": _fly,
    "stay": "Stay here: no flight gains you more than it costs.",
    "pay_fine": "Pay the fine: the Hold would cost you the bond and half a lap.",
    "go_to_hold": "Go to the Hold: it saves the fine, and you still collect rent there.",
    "leave_exchange": "Leave the Exchange: it has no deal that suits you.",
    "raise_money": "Choose “Raise it for me”: it finds what you owe and keeps you in the game.",
    "declare_bankruptcy": "Declare bankruptcy, unless a deal can save you: you cannot raise what you owe.",
    "pick_headline": _headline,
    "build": _build,
    "mortgage": _mortgage,
    "lift_mortgage": _lift,
    "sell_building": lambda bot, action: f"Sell a building in {_name(bot, action['space'])}: {_LOAN_IS_DUE}.",
    "repay": lambda _, action: f"Repay {rupees(action['amount'])}: a loan grows every Quarter.",
    "accept_offer": "Accept the offer: it should leave you better placed to win.",
    "decline_offer": "Decline the offer: it does not gain you enough for what it asks.",
}
