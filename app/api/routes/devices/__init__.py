"""These routes are about a browser: its cookies, its recovery code, its linked devices and its notices."""

from app.api.routes.devices import browser, installing, linking, notices, recovery

MODULES = (recovery, browser, linking, notices, installing)
