"""A link that is pasted into a sentence brings some of the sentence along. This leads it to its page."""

import re
from collections.abc import Collection
from urllib.parse import parse_qsl, quote, urlencode

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

# What is kept of a path. The rest starts with something that is no Latin letter or digit.
_PAGES = re.compile(
    r"""(?: (/r/[^/]+/(?:tv|story|replay|fair) | /c/[^/]+/tv | /(?:rules|learn)/[a-z0-9]+) (?:[^a-z0-9].*)?
          | (/[rc]/[^/]+) (?:/(?:[^a-z0-9].*)?)?
          | (/) (?:[^a-z0-9]*|[^a-z0-9]*\ .*) )""",
    re.ASCII | re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_LONGEST_READ = 200
_VALUE = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)*", re.ASCII | re.IGNORECASE)
_PAGES_OWN_KEYS = ("game", "seat", "step", "play", "tv", "lang")


def _page_in(path: str) -> str | None:
    if not (found := _PAGES.fullmatch(path[:_LONGEST_READ])):
        return None
    folder, slash, last = (found[1] or found[2] or found[3]).rpartition("/")
    return f"{folder}{slash}{last.lower() if found[1] else last}"


class PastedLinkMiddleware:
    def __init__(self, app: ASGIApp, link_options: Collection[str]) -> None:
        self._app, self._keys = app, {*_PAGES_OWN_KEYS, *link_options}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        target = self._redirect_target(scope) if scope.get("method") in ("GET", "HEAD") else None
        await (RedirectResponse(target) if target else self._app)(scope, receive, send)

    def _redirect_target(self, scope: Scope) -> str | None:
        """Gives the address that was meant, or None if this one is no page's or is fine as it is."""
        root = scope.get("root_path", "")
        path = scope["path"].removeprefix(root)
        if (page := _page_in(path)) is None:
            return None
        sent = parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True)
        query = [self._trim_parameter(key, value) for key, value in sent]
        if (page, query) == (path, sent):
            return None
        return f"{root}{quote(page)}{'?' if query else ''}{urlencode(query)}"

    def _trim_parameter(self, key: str, value: str) -> tuple[str, str]:
        """Trims the sentence off a parameter's value, or off its key if it has no value."""
        word, found = _VALUE.match(key), _VALUE.match(value)
        if not (word and word[0] in self._keys):
            return key, value
        if not value:
            return word[0], value
        return key, found[0] if found and word[0] == key else value
