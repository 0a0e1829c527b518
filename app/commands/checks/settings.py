"""Finds the settings that are allowed one by one, but are unlikely to be what was meant."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from app.commands.checks.finding import Finding, ok, warn
from app.network.addresses import read_ip
from app.settings import Settings


def check_settings(settings: Settings, unknown: list[str]) -> list[Finding]:
    misspelt = [warn(each, "It is ignored. Correct it or take it out.") for each in unknown]
    return [*misspelt, *_doubts(settings)] or [ok("All are known, and they fit together.")]


def _doubts(settings: Settings) -> Iterator[Finding]:
    public = urlsplit(settings.public_url or "")
    address = read_ip(public.hostname or "")
    if public.hostname == "localhost" or (address and (address.is_loopback or address.is_unspecified)):
        yield warn(
            f"Invites lead to {public.hostname}, which on a friend's phone is that phone.",
            "Set KARAVAN_PUBLIC_URL to the address that friends use, or unset it.",
        )
    if public.hostname and settings.root != public.path:
        yield warn(
            "KARAVAN_BASE_PATH is not the path of KARAVAN_PUBLIC_URL.",
            "Put the path in the public URL, and unset KARAVAN_BASE_PATH.",
        )
    if any(network.prefixlen == 0 for network in settings.trusted_proxies):
        yield warn(
            "Every address is trusted as a proxy, so any visitor can get round the limits.",
            "Set KARAVAN_TRUSTED_PROXIES to your proxy's address alone.",
        )
    if not settings.rate_limits:
        yield warn(
            "The rate limits are off, so one visitor can guess room codes or slow everyone down.",
            "Unset KARAVAN_RATE_LIMITS, unless only people you trust can reach the server.",
        )
    if settings.metrics_token and not settings.metrics:
        yield warn("KARAVAN_METRICS_TOKEN is set, but the metrics are off.", "Set KARAVAN_METRICS=on.")
