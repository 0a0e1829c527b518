"""Small PO files, and a toy game whose text is marked. Each wording says which language it is in."""

import json
from dataclasses import replace

from app.bots.contract import Advice
from app.engine.contract import Choice, Option, Piece
from app.phrases import t
from app.rooms.catalogue import GameEntry
from tests.support.toy import PICK, TOY, Hunch

HTML = {"Accept": "text/html"}
NO_ROOM = "There is no room with that code. Check it with your host."
THREE_FORMS = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"


def isolated(text):
    return f"\u2068{text}\u2069"


def _line(keyword, text):
    return f"{keyword} {json.dumps(text, ensure_ascii=False)}"


def entry(english, wording, *, file="app/server.py", context=None, fuzzy=False):
    """For a plural, `english` and `wording` are tuples."""
    lines = [f"#: {file}", *["#, fuzzy"] * fuzzy, *[_line("msgctxt", context)] * bool(context)]
    if isinstance(english, str):
        return "\n".join([*lines, _line("msgid", english), _line("msgstr", wording)])
    forms = [_line(f"msgstr[{number}]", form) for number, form in enumerate(wording)]
    return "\n".join([*lines, _line("msgid", english[0]), _line("msgid_plural", english[1]), *forms])


def write(folder, code, *entries, plurals=None):
    header = "Content-Type: text/plain; charset=utf-8\n" + (f"Plural-Forms: {plurals}\n" if plurals else "")
    text = "\n\n".join([f'msgid ""\n{_line("msgstr", header)}', *entries])
    file = folder / f"{code}.po"
    file.write_text(f"{text}\n", encoding="utf-8")
    return file


_SERVERS = (
    NO_ROOM,
    "A query can be at most {size} KB.",
    "A request's headers can be at most {size} KB.",
    "There is nothing at that address.",
    "{game} needs {fewest} players. Invite one, or add a bot.",
    "Too many pings for that player.",
    "That address will not do: {reason}.",
    "it should look like https://games.example.org",
    "This address",
    "Send `hello` first.",
    "No table here",
    "Language",
    "How to play %(game)s",
    "Come and play %(game)s",
    "Room %(code)s. No account needed.",
    "Karavan needs JavaScript. Turn it on for this site, and reload.",
    *("Hunch", "Guess the die.", "Red", "Rounds", "Two", "Die", "Pick {number}."),
)
_WAIT = ("{reason} Try again in a second.", "{reason} Try again in {count} seconds.")


def write_sample(folder, code):
    write(
        folder,
        code,
        *(entry(english, f"{code}:{english}") for english in _SERVERS),
        entry(_WAIT, tuple(f"{form} ({code})" for form in _WAIT)),
        entry("Roll", f"{code}:Roll", file="static/karobar/game.js"),
        entry("Chat", f"{code}:Chat", file="static/shell/room/chat.js"),
        entry("Open a room", 'a "room" <i>&</i> 100% of %s', file="app/templates/home.html"),
        entry("Your name", "%(name)s", file="app/templates/home.html"),
    )


class _MarkedHunch(Hunch):
    title, blurb = t("Hunch"), t("Guess the die.")
    pieces = (Piece("red", t("Red")), Piece("green", t("Green")), Piece("blue", t("Blue")))
    options = {"rounds": Option(t("Rounds"), "2", (Choice("2", t("Two"), ""),))}  # noqa: RUF012

    def phrased_data(self):
        return {"faces": 6, "name": t("Die")}


def _advise(observation):
    return Advice(PICK, t("Pick {number}.", number=1))


MARKED_TOY = GameEntry(_MarkedHunch(), replace(TOY.bots, advise=_advise))
