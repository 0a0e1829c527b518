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


UNSEEN_AND_UNHEARD = ("--force-gpu-mem-available-mb=1", "--audio-buffer-size=8192")
"""Pages are laid out and animated, but get almost no memory for pixels, which take a quarter of the time.

Sound is made in long stretches. A screenshot needs a browser without these."""


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        arguments = [f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1", "--no-proxy-server", *flags]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)
        yield browser
        browser.close()
