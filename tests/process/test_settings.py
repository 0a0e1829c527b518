"""Settings as people really write them."""

import os

import pytest
import typer

from app.api.cookies import KEEP_SECONDS
from app.commands.startup import load_settings
from app.settings import Settings

SAVED = """# Ours
 export KARAVAN_PUBLIC_URL = "HTTPS://Games.Example:443/night/"  # at home

karavan_room_password='café #1 $HOME'
KARAVAN_LOG_LEVEL=DEBUG\t
KARAVAN_BOT_DELAY=
SOMEONE ELSE'S LINE
"""


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("KARAVAN_")]:
        monkeypatch.delenv(name)
    return tmp_path / ".env"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_an_env_file_however_it_was_saved(env_file, encoding, newline):
    env_file.write_text(SAVED, encoding=encoding, newline=newline)
    read = load_settings()
    assert (read.public_url, read.root) == ("https://games.example/night", "/night")
    assert (read.room_password.get_secret_value(), read.log_level, read.bot_delay) == (
        "café #1 $HOME",
        "debug",
        None,
    )


@pytest.mark.parametrize("password", ["€uro", "ÀÉÎ", "ññ58", "£5", "it’s"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_of_one_short_line_is_not_misread(env_file, encoding, password):
    env_file.write_text(f"KARAVAN_ROOM_PASSWORD={password}\n", encoding=encoding)
    assert load_settings().room_password.get_secret_value() == password


def test_a_file_whose_encoding_is_unclear_is_refused_and_not_taken_for_empty(env_file, capsys):
    env_file.write_bytes(b"# " + b"Ours. " * 500 + "\nKARAVAN_ROOM_PASSWORD=secret\n".encode("utf-16-le"))
    with pytest.raises(typer.Exit):
        load_settings()
    assert capsys.readouterr().err == ".env cannot be read: its encoding is unclear. Save it as UTF-8\n"


def test_the_environment_wins_and_may_carry_quotes_and_line_ends(env_file, monkeypatch):
    env_file.write_text("KARAVAN_KEEP_DAYS=5\nKARAVAN_MAX_ROOMS=7", encoding="utf-8")
    for name, value in {
        "KEEP_DAYS": '"6"\r',
        "MAX_ROOMS": "",
        "RATE_LIMITS": " Off ",
        "PUBLIC_URL": '""',
    }.items():
        monkeypatch.setenv(f"KARAVAN_{name}", value)
    read = load_settings()
    assert (read.keep_days, read.max_rooms, read.rate_limits, read.public_url) == (6, 7, False, None)


@pytest.mark.parametrize("line", ['KARAVAN_ROOM_PASSWORD="secret', "KARAVAN_ROOM_PASSWORD: secret"])
def test_a_line_that_cannot_be_read_is_named_and_not_quoted(env_file, capsys, line):
    env_file.write_text(f"A=1\n\n{line}\n", encoding="utf-8")
    with pytest.raises(typer.Exit):
        load_settings()
    assert capsys.readouterr().err == ".env cannot be read: line 3 should look like KARAVAN_NAME=value\n"


def test_a_misspelt_name_is_pointed_out(env_file, caplog):
    env_file.write_text("KARAVAN_ROOM_PASWORD=secret\nKARAVAN_PASSWORD=x\nKARAVAN_DOMAIN=y", encoding="utf-8")
    load_settings()
    assert caplog.messages == [
        "KARAVAN_DOMAIN is no setting.",
        "KARAVAN_PASSWORD is no setting. Did you mean KARAVAN_ROOM_PASSWORD?",
        "KARAVAN_ROOM_PASWORD is no setting. Did you mean KARAVAN_ROOM_PASSWORD?",
    ]


def test_proxies_are_addresses_networks_or_words():
    read = Settings(trusted_proxies="10.0.0.5, 172.18.0.1/16 Loopback").trusted_proxies
    assert list(map(str, read)) == ["10.0.0.5/32", "172.18.0.0/16", "127.0.0.0/8", "::1/128"]


def test_by_default_a_room_outlasts_its_cookies():
    assert Settings().keep_days * 24 * 3600 >= KEEP_SECONDS
