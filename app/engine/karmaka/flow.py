"""Carrying out an answer, and then all that follows until a player must decide again."""

from msgspec.structs import replace

from app.engine.contract import Action, Refusal
from app.engine.karmaka import abilities, actions, lives, questions, steps
from app.engine.karmaka.play import Play
from app.engine.karmaka.state import State
from app.engine.karmaka.zones import zone_at


def open_question(state: State) -> steps.Question | None:
    top = state.agenda[-1] if state.agenda else None
    return top if isinstance(top, steps.Question) else None


def act(play: Play, seat: int, action: Action) -> None:
    state, question = play.state, open_question(play.state)
    if question is None:
        raise Refusal("game_over", "The game is over.")
    if state.players[seat].resigned:
        raise Refusal("out_of_game", "You have resigned, and your cards play themselves.")
    if not isinstance(action, actions.Answer):
        _resign(play, seat)
    elif action.question not in (None, state.question):
        raise Refusal("stale", "That question has already been answered.")
    elif seat != questions.asked(state, question):
        raise Refusal("not_your_turn", "That is for another player to decide.")
    else:
        _answer(play, question, _among(questions.answers(state, question), replace(action, question=None)))
    settle(play)


def _among(answers: list[actions.Answer], sent: actions.Answer) -> actions.Answer:
    for answer in answers:
        if sent == answer or (isinstance(answer, actions.PickCard) and sent == actions.PickCard(answer.card)):
            return answer
    if not any(type(answer) is type(sent) for answer in answers):
        if isinstance(sent, actions.Pass) and isinstance(answers[0], actions.Play):
            raise Refusal("must_play", "With an empty Deck you must play a card.")
        raise Refusal("not_now", "The table is waiting for something else from you.")
    match sent:
        case actions.Play():
            raise Refusal("not_in_hand", "That card is not in your Hand.")
        case actions.PickPlayer():
            raise Refusal("wrong_target", "This ability cannot be used on that player.")
        case actions.PickCard():
            raise Refusal("wrong_card", "That is not one of the cards that you can pick.")
    raise Refusal("wrong_number", f"Pick a number from 0 to {len(answers) - 1}.")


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


def _answer(play: Play, question: steps.Question, answer: actions.Answer) -> None:
    play.state.agenda.pop()
    play.state.question += 1
    match question, answer:
        case steps.PlayCard(), actions.Play():
            abilities.play_card(play, answer)
        case steps.PlayCard(extra=False), _:
            play.tell("passed", seat=play.state.actor)
        case _, actions.PickPlayer():
            abilities.pick_player(play, answer.seat)
        case steps.PickCard(), actions.PickCard():
            abilities.pick_card(play, question, answer)
        case _, actions.PickNumber():
            abilities.redraw(play, answer.number)
        case steps.Offer(), _:
            abilities.answer_offer(play, question, isinstance(answer, actions.Accept))
        case steps.SpendRings(), actions.SpendRings():
            lives.climb(play, question.short)
        case steps.SpendRings(), _:
            lives.gain_ring(play)


def _carry_out(play: Play, step: steps.Step) -> None:
    state = play.state
    match step:
        case steps.BeginTurn():
            lives.begin_turn(play, step.seat)
        case steps.Take():
            play.take(zone_at(state, step.source), zone_at(state, step.to), step.count, step.at_random)
        case steps.ShowHand():
            abilities.show_hand(play, step)
        case steps.CopyExposed():
            abilities.copy_exposed(play)
        case steps.GrantPlay():
            state.played.grants_play = True
        case steps.KarmicCost():
            abilities.karmic_cost(play)
        case steps.Rebirth():
            lives.rebirth(play)
