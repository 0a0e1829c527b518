"""The order in which a bot of any level thinks."""

from app.bots.contract import Sight
from app.bots.karobar import answers, classic, dealing, managing, manners
from app.bots.karobar.normal import Normal
from app.engine.contract import Json


def choose(level: type[Normal], sight: Sight) -> Json | None:
    bot, question = level(sight), sight.view["question"]
    if reply := dealing.answer(bot) or dealing.withdraw(bot):
        return reply
    if not sight.waited_on:
        return managing.manage(bot) if bot.is_free and manners.has_just_dealt(bot) else None
    if sight.view["stage"] == "done" and not question:
        if bot.concedes and classic.should_concede(bot):
            return {"type": "resign"}
        if offer := dealing.propose(bot):
            return offer
    return play_on(bot)


def play_on(bot: Normal) -> Json:
    """The next move of a seat that is waited on, deals aside."""
    if question := bot.view["question"]:
        choice = answers.ANSWERS[question["kind"]](bot, question)
    else:
        choice = managing.manage(bot) if bot.view["stage"] == "done" else answers.leave_hold(bot)
    return choice or bot.sight.legal[0]
