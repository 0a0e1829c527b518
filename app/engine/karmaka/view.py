"""Builds the views, which list what may be seen (KM-4, KM-6)."""

from msgspec import to_builtins

from app.engine.contract import Json
from app.engine.karmaka import agenda, cards
from app.engine.karmaka.rules import questions
from app.engine.karmaka.rules.flow import open_question
from app.engine.karmaka.rules.zones import zone_at
from app.engine.karmaka.state import Player, State


def public_view(state: State) -> Json:
    played, question = state.resolving, open_question(state)
    return {
        "actor": state.actor,
        "players": [_player(player) for player in state.players],
        "well": len(state.well),
        "ruins": list(state.ruins),
        "centre": played.centre[0] if played else None,
        "abilities": list(played.abilities) if played else [],
        "target": played.target if played else None,
        "lifted": len(played.lifted) if played else 0,
        "question": _question(state, question) if question else None,
    }


def _player(player: Player) -> Json:
    return {
        "team": player.team,
        "rung": player.rung,
        "rings": player.rings,
        "life": player.life,
        "hand": len(player.hand),
        "deck": len(player.deck),
        "future": len(player.future),
        "deeds": list(player.deeds),
        "totals": cards.totals(player.deeds),
        "score": cards.score(player.deeds),
        "needed": cards.score_needed(player.rung),
        "resigned": player.resigned,
    }


def _question(state: State, question: agenda.Question) -> Json:
    shown = {
        "id": state.question,
        "kind": question.__struct_config__.tag,
        "seat": questions.asked(state, question),
    }
    match question:
        case agenda.PlayCard():
            shown["extra"] = question.extra
        case agenda.SpendRings():
            shown["short"] = question.short
        case agenda.PickCard():
            source = "shown" if question.source == "shown" else zone_at(state, question.source).name
            return shown | {
                "source": source,
                "to": question.to,
                "times": question.times,
                "copies": question.copies,
            }
    return shown


def private_view(state: State, seat: int) -> Json:
    player, acting = state.players[seat], seat == state.actor
    return {
        "hand": list(player.hand),
        "future": list(player.future),
        "score_with": {card: cards.score([*player.deeds, card]) for card in player.hand},
        "lifted": list(state.resolving.lifted) if acting and state.resolving else [],
        "glimpse": to_builtins(state.glimpse) if acting else None,
    }
