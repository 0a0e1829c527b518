"""Carries out an answer, and then all that follows until a player must decide again."""

from msgspec.structs import replace

from app.engine.contract import Action, Refusal
from app.engine.karmaka import actions, agenda
from app.engine.karmaka.rules import abilities, lives, questions
from app.engine.karmaka.rules.play import Play
from app.engine.karmaka.rules.zones import zone_at
from app.engine.karmaka.state import State
from app.phrases import t


def open_question(state: State) -> agenda.Question | None:
    top = state.agenda[-1] if state.agenda else None
    return top if isinstance(top, agenda.Question) else None


def act(play: Play, seat: int, action: Action) -> None:
    if isinstance(action, actions.Answer):
        _answer(play, *require_legal(play.state, seat, action))
    else:
        _require_in_game(play.state, seat)
        _resign(play, seat)
    settle(play)


def require_legal(state: State, seat: int, sent: actions.Answer) -> tuple[agenda.Question, actions.Answer]:
    """Returns the open question, and which of its answers was meant."""
    question = _require_in_game(state, seat)
    if sent.question not in (None, state.question):
        raise Refusal("stale", t("That question has already been answered."))
    if seat != questions.asked(state, question):
        raise Refusal("not_your_turn", t("That is for another player to decide."))
    return question, _among(questions.answers(state, question), replace(sent, question=None))


def _require_in_game(state: State, seat: int) -> agenda.Question:
    question = open_question(state)
    if question is None:
        raise Refusal("game_over", t("The game is over."))
    if state.players[seat].resigned:
        raise Refusal("out_of_game", t("You have resigned, and your cards play themselves."))
    return question


def _among(answers: list[actions.Answer], sent: actions.Answer) -> actions.Answer:
    for answer in answers:
        if sent == answer or (isinstance(answer, actions.PickCard) and sent == actions.PickCard(answer.card)):
            return answer
    if not any(type(answer) is type(sent) for answer in answers):
        if isinstance(sent, actions.Pass) and isinstance(answers[0], actions.PlayFromHand):
            raise Refusal("must_play", t("With an empty Deck you must play a card."))
        raise Refusal("not_now", t("The table is waiting for something else from you."))
    match sent:
        case actions.PlayFromHand():
            raise Refusal("not_in_hand", t("That card is not in your Hand."))
        case actions.PickPlayer():
            raise Refusal("wrong_target", t("This ability cannot be used on that player."))
        case actions.PickCard():
            raise Refusal("wrong_card", t("That is not one of the cards that you can pick."))
    raise Refusal("wrong_number", t("Pick a number from 0 to {most}.", most=len(answers) - 1))


def _resign(play: Play, seat: int) -> None:
    play.state.players[seat].resigned = True
    play.tell("resigned", seat=seat)
    teams_left = {player.team for player in play.state.players if not player.resigned}
    if len(teams_left) == 1:
        lives.end(play, teams_left.pop(), "last_left")


def settle(play: Play) -> None:
    state = play.state
    while state.agenda:
        question = open_question(state)
        if question is None:
            _carry_out(play, state.agenda.pop())
        elif not (answers := questions.answers(state, question)):
            state.agenda.pop()
        elif len(answers) == 1 or state.players[questions.asked(state, question)].resigned:
            _answer(play, question, answers[0])
        else:
            return


def _answer(play: Play, question: agenda.Question, answer: actions.Answer) -> None:
    play.state.agenda.pop()
    play.state.question += 1
    match question, answer:
        case agenda.PlayCard(), actions.PlayFromHand():
            abilities.play_card(play, answer)
        case agenda.PlayCard(extra=False), _:
            play.tell("passed", seat=play.state.actor)
        case _, actions.PickPlayer():
            abilities.pick_player(play, answer.seat)
        case agenda.PickCard(), actions.PickCard():
            abilities.pick_card(play, question, answer)
        case _, actions.PickNumber():
            abilities.redraw(play, answer.number)
        case agenda.Offer(), _:
            abilities.answer_offer(play, question, isinstance(answer, actions.Accept))
        case agenda.SpendRings(), actions.SpendRings():
            lives.climb(play, question.short)
        case agenda.SpendRings(), _:
            lives.gain_ring(play)


def _carry_out(play: Play, item: agenda.AgendaItem) -> None:
    state = play.state
    match item:
        case agenda.BeginTurn():
            lives.begin_turn(play, item.seat)
        case agenda.Take():
            play.take(zone_at(state, item.source), zone_at(state, item.to), item.count, item.at_random)
        case agenda.ShowHand():
            abilities.show_hand(play, item)
        case agenda.CopyExposed():
            abilities.copy_exposed(play)
        case agenda.GrantPlay():
            state.played.grants_play = True
        case agenda.KarmicCost():
            abilities.karmic_cost(play)
        case agenda.Rebirth():
            lives.rebirth(play)
