"""Separate browsers, each watched for errors."""

import json
import re
from collections import defaultdict

from app.games import GAMES
from tests.browser.support.chromium import SCREENS
from tests.browser.support.player import Player
from tests.support.servers import PATIENCE
from tests.support.staging import STAGED

BY_HAND = {"automations": {"end_turn": False, "keep": False}}
INTRODUCED = {"hints": {f"introduction {game}": "before" for game in GAMES}}


class Devices:
    """Starting a page costs more than most tests do, so ordinary ones are wiped and used again."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self._spare = defaultdict(list)
        self._lent, self._errors, self._excused = [], [], []

    def open(
        self,
        screen="laptop",
        *,
        url=None,
        animations="off",
        automatic=False,
        fresh=False,
        clock=False,
        newcomer=False,
        **options,
    ):
        """A `Player` at a browser of their own.

        Ask for a `fresh` one to add routes, scripts or listeners, and for a `clock` to stop its time. Only
        an `automatic` one keeps a roll or ends a turn by itself, as a real one does. Only one with
        `service_workers="allow"` has a worker, and only a `newcomer` is offered a game's introduction.
        """
        ordinary = not (url or automatic or fresh or clock or newcomer or options)
        url = url or self.url
        spares = self._spare[screen, animations] if ordinary else None
        stored = (
            {"animations": animations} | ({} if automatic else BY_HAND) | ({} if newcomer else INTRODUCED)
        )
        page = spares.pop() if spares else self._new_page(url, stored, clock, SCREENS[screen] | options)
        self._lent.append((page, screen, spares))
        return Player(page, url)

    def _new_page(self, url, stored, clock, options):
        # A worker takes time to install, and would outlast its test on a page that is used again.
        context = self.browser.new_context(base_url=url, **{"service_workers": "block"} | options)
        context.set_default_timeout(PATIENCE * 1000)
        if clock:
            context.clock.install()
        context.add_init_script(f"if (location.host) localStorage.karavan ??= '{json.dumps(stored)}';")
        context.on("console", lambda line: line.type == "error" and self._logged(line))
        context.on("weberror", lambda thrown: self._errors.append(thrown.error.stack or thrown.error.message))
        context.on("dialog", self._alerted)
        return context.new_page()

    def _logged(self, line):
        finale = re.search(r"/rooms/(\w+)/finale$", line.location["url"])
        if finale and finale[1] in STAGED and "status of 409" in line.text:
            return
        self._errors.append(f"{line.text} at {line.location['url']}")

    def _alerted(self, dialog):
        self._errors.append(f"The browser's own {dialog.type}: {dialog.message}")
        dialog.dismiss()

    def excuse_refusal(self, status, path):
        """Chromium logs each refused request, however well the page takes it."""
        self._excused.append(f"Failed to load resource: .* status of {status} .* at .*{path}")

    def excuse_outage(self):
        self._excused += ["WebSocket connection to .* failed", "Failed to load resource: net::ERR_"]

    def complaints(self):
        return [error for error in self._errors if not any(re.match(e, error) for e in self._excused)]

    def take_back(self):
        while self._lent:
            page, screen, spares = self._lent.pop()
            if spares is None or len(page.context.pages) > 1:
                page.context.close()
                continue
            # A test may have taken it to a server of its own.
            origins = {self.url, *re.findall("^http://[^/]+", page.url)}
            page.goto("about:blank")
            tools = page.context.new_cdp_session(page)
            for origin in origins:
                tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"})
            tools.detach()
            page.context.clear_cookies()
            page.set_viewport_size(SCREENS[screen]["viewport"])
            spares.append(page)
        self._errors.clear()
        self._excused.clear()
