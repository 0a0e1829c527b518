"""The server's settings are read from environment variables that start with KARAVAN_."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from app.network import addresses

PREFIX = "KARAVAN_"

_LOOPBACK = ["127.0.0.0/8", "::1"]
_NETWORKS_BY_NAME = {
    "none": [],
    "loopback": _LOOPBACK,
    "localhost": _LOOPBACK,
    "private": [*_LOOPBACK, "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"],
}

Limit = Annotated[int, Field(ge=1)]


def _default_database() -> str:
    return f"sqlite:///{user_data_path('karavan', appauthor=False) / 'karavan.db'}"


def _unquoted(value: Any) -> Any:
    """Strips the quotes and line ends that `docker run --env-file` and Windows' `set` leave in."""
    if not isinstance(value, str):
        return value
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", value.strip()).strip()


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    database_url: str = Field(default_factory=_default_database, repr=False)
    bot_delay: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """Unset, bots keep to the pace at which the table shows what happens."""
    keep_days: int = Field(default=90, ge=0, le=36500)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics: bool = False
    metrics_token: SecretStr | None = None

    backup_folder: Path | None = None
    backup_hours: float = Field(default=24, ge=0, le=24 * 366)
    backup_keep: int = Field(default=7, ge=0)

    public_url: str | None = None
    base_path: str | None = None
    trusted_proxies: Annotated[list[IPv4Network | IPv6Network], NoDecode] = list(map(ip_network, _LOOPBACK))
    container: bool = False
    ping_seconds: float = Field(default=20, gt=0, le=3600)

    push_hosts: Annotated[list[str], NoDecode] = []
    ntfy_url: str | None = None

    room_password: SecretStr | None = None
    rate_limits: bool = True
    max_rooms: Limit = 20_000
    max_clubs: Limit = 1000
    max_sockets: Limit = 20_000
    sockets_per_address: Limit = 200
    rooms_per_hour: Limit = 120
    requests_per_second: Limit = 200
    actions_per_second: Limit = 20
    wrong_guesses: Limit = 100

    @property
    def root(self) -> str:
        """Gives the path under which the server is reached: empty, or like `/games`."""
        return urlsplit(self.public_url or "").path if self.base_path is None else self.base_path

    @model_validator(mode="before")
    @classmethod
    def _drop_quotes_and_blanks(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {name: meant for name, value in given.items() if (meant := _unquoted(value)) != ""}

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.lower()

    @field_validator("backup_folder")
    @classmethod
    def _in_full(cls, folder: Path | None) -> Path | None:
        """No shell expands a ~ in `.env`."""
        return folder and (folder.expanduser() if folder.parts[:1] == ("~",) else folder.absolute())

    @field_validator("metrics_token")
    @classmethod
    def _fits_in_a_header(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch("[!-~]+", token.get_secret_value()):
            raise ValueError("it should be Latin letters, digits and punctuation, with no spaces")
        return token

    @field_validator("public_url", "ntfy_url")
    @classmethod
    def _is_a_web_address(cls, url: str | None) -> str | None:
        return url and addresses.clean_url(url)

    @field_validator("base_path")
    @classmethod
    def _is_a_path(cls, path: str | None) -> str | None:
        return path and addresses.clean_root(path)

    @field_validator("push_hosts", mode="before")
    @classmethod
    def _are_hosts(cls, typed: Any) -> Any:
        if not isinstance(typed, str):
            return typed
        words = re.findall(r"[^\s,;]+", typed.lower())
        hosts = [word.removeprefix("https://").rstrip("/").removesuffix(":443") for word in words]
        if not all(re.fullmatch(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?", host) for host in hosts):
            raise ValueError("it should list hosts, as in push.example.org, *.example.net:8443")
        return hosts

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _are_networks(cls, typed: Any) -> Any:
        if not isinstance(typed, str):
            return typed
        words = re.findall(r"[^\s,;]+", typed.lower())
        try:
            return [ip_network(each, False) for word in words for each in _NETWORKS_BY_NAME.get(word, [word])]
        except ValueError:
            raise ValueError(
                "it should list addresses or networks, as in 10.0.0.5, 172.16.0.0/12, "
                "or be loopback, private or none"
            ) from None
