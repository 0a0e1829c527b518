"""The browsers that Playwright cannot drive. Each can open a page, run a script and take a picture."""

import base64
import json
import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import httpx
from selenium import webdriver
from selenium.webdriver import ActionChains
from websockets.sync.client import connect

from tests.support.servers import PATIENCE, eventually
from tests.support.tools import give_up, program

DEBIAN_PYTHON = "/usr/bin/python3"
AWAIT_KEY = """() => {
  window.awaitsKey = true;
  addEventListener("keyup", () => (window.awaitsKey = false), { once: true });
}"""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, **options
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def own_home():
    """Gives an environment in which a browser's downloads and caches are thrown away."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        yield os.environ | {"HOME": home}


@contextmanager
def display():
    """Gives the environment for a program that must have a screen."""
    xvfb = program("Xvfb", "apt install xvfb")
    with (
        running(xvfb, "-displayfd", "1", "-screen", "0", "1920x1200x24") as server,
        own_home() as environment,
    ):
        yield environment | {"DISPLAY": f":{server.stdout.readline().strip()}"}


class WebDriver:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)

    def run(self, function, *values):
        return self.driver.execute_script(f"return ({function})(...arguments)", *values)

    def click(self, x, y):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        ActionChains(self.driver).send_keys(text).perform()

    def picture(self):
        return self.driver.get_screenshot_as_png()


@contextmanager
def firefox(width, height):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "apt install firefox-esr")
    options.add_argument("--headless")
    options.enable_bidi = True
    path = program("geckodriver", "conda-forge has it")
    with own_home() as home, webdriver.Firefox(options, webdriver.FirefoxService(path, env=home)) as driver:
        # No window can be as narrow as a phone.
        size = {"width": width, "height": height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield WebDriver(driver)


@contextmanager
def webkit(width, height):
    """This is WebKitGTK, which has Safari's engine but not its networking."""
    path = program("WebKitWebDriver", "apt install webkit2gtk-driver")
    with display() as environment:
        service = webdriver.WebKitGTKService(path, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            frame = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
            driver.set_window_size(width + frame[0], height + frame[1])
            yield WebDriver(driver)


class DevTools:
    def __init__(self, socket, window):
        self.socket, self.window, self.ids = socket, window, count()

    def call(self, method, **params):
        number = next(self.ids)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self.socket.recv(PATIENCE))).get("id") != number:
            pass
        assert "error" not in answer, answer
        return answer["result"]

    def open(self, url):
        self.call("Page.navigate", url=url)
        eventually(lambda: self.run("() => document.readyState") == "complete")

    def run(self, function, *values):
        call = f"({function})(...{json.dumps(values)})"
        answer = self.call("Runtime.evaluate", expression=call, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def press(self, key):
        """Qt takes no keys from DevTools, so its window presses them."""
        self.run(AWAIT_KEY)
        print(key, file=self.window.stdin, flush=True)
        eventually(lambda: not self.run("() => window.awaitsKey"))

    def type(self, text):
        for letter in text:
            self.press(letter)

    def picture(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])


@contextmanager
def chromium_87(width, height):
    """Qt 5's web view is Chromium 87, as in a TV of 2022."""
    if subprocess.call([DEBIAN_PYTHON, "-c", "import PyQt5.QtWebEngineWidgets"], stderr=subprocess.DEVNULL):
        give_up("This test needs Chromium 87: apt install python3-pyqt5.qtwebengine.")
    with ExitStack() as stack:
        environment = stack.enter_context(display())
        command = (DEBIAN_PYTHON, Path(__file__).with_name("qt_window.py"), str(width), str(height))
        window = stack.enter_context(running(*command, env=environment, stdin=subprocess.PIPE))
        pages = f"http://127.0.0.1:{window.stdout.readline().strip()}/json"
        [page] = httpx.get(pages, trust_env=False, timeout=PATIENCE).json()
        # This DevTools hangs up on a ping.
        socket = connect(page["webSocketDebuggerUrl"], max_size=None, proxy=None, ping_interval=None)
        yield DevTools(stack.enter_context(socket), window)
