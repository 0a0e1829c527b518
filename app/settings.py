"""Settings, read from environment variables that start with KARAVAN_."""

from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('karavan', appauthor=False) / 'karavan.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="KARAVAN_", env_ignore_empty=True, str_strip_whitespace=True)

    database_url: str = Field(default_factory=_default_database)
    public_url: str | None = None
    bot_delay: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """Unset, bots keep to the pace at which the table shows what happens."""
    rate_limits: bool = True

    @field_validator("public_url")
    @classmethod
    def _is_a_web_address(cls, url: str | None) -> str | None:
        if url is not None and not (urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname):
            raise ValueError("it should look like https://games.example.org")
        return url and url.rstrip("/")
