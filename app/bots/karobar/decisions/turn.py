"""Sets the order in which a bot of any level considers its moves."""

from app.bots.contract import Observation
from app.bots.karobar.decisions import answers, dealing, managing
from app.bots.karobar.levels.normal import Normal
from app.bots.karobar.trading import classic, manners
from app.engine.contract import Json


def choose(level: type[Normal], observation: Observation) -> Json | None:
    bot, question = level(observation), observation.view["question"]
    if reply := dealing.answer(bot) or dealing.withdraw(bot):
        return reply
    if not observation.waited_on:
        return managing.manage(bot) if bot.is_free and manners.has_just_dealt(bot) else None
    if observation.view["stage"] == "done" and not question:
        if bot.concedes and classic.should_concede(bot):
            return {"type": "resign"}
        if offer := dealing.propose(bot):
            return offer
    return play_on(bot)


def play_on(bot: Normal) -> Json:
    """Returns the next move of a seat that is waited on, deals aside."""
    if question := bot.view["question"]:
        choice = answers.ANSWERS[question["kind"]](bot, question)
    else:
        choice = managing.manage(bot) if bot.view["stage"] == "done" else answers.leave_hold(bot)
    return choice or bot.observation.legal[0]
