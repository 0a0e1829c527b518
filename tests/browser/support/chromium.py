"""Chromium, and the screens that Karavan is designed for."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.tools import CHROMIUM

LAN_NAME = "karavan.test"
"""Mapped to loopback. A page there is no secure context, just as on a home network."""

_PHONE = {"has_touch": True, "is_mobile": True}
SCREENS = {
    "short-phone": {"viewport": {"width": 375, "height": 553}, **_PHONE},
    "small-phone": {"viewport": {"width": 360, "height": 640}, **_PHONE},
    "phone": {"viewport": {"width": 390, "height": 844}, **_PHONE},
    "phone-sideways": {"viewport": {"width": 844, "height": 390}, **_PHONE},
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "tv": {"viewport": {"width": 1920, "height": 1080}},
}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        arguments = [f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)
        yield browser
        browser.close()
