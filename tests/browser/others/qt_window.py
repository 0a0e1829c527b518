"""Run by Debian's own Python, this opens a web view of the given size.

It prints its DevTools port, and then presses each key that it is sent, one to a line.
"""

import os
import socket
import sys

from PyQt5.QtCore import QSocketNotifier, Qt
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

with socket.create_server(("127.0.0.1", 0)) as spare:
    port = spare.getsockname()[1]
os.environ["QTWEBENGINE_REMOTE_DEBUGGING"] = str(port)
os.environ["QTWEBENGINE_CHROMIUM_FLAGS"] = "--disable-gpu" + " --no-sandbox" * (os.geteuid() == 0)

application = QApplication(["qt_window"])
# With no name, a profile keeps nothing on disk.
profile = QWebEngineProfile()
view = QWebEngineView()
view.setPage(QWebEnginePage(profile, view))
view.resize(*map(int, sys.argv[1:]))
view.loadFinished.connect(lambda: print(port, flush=True))
view.setHtml("<p>Ready")
view.show()


def press():
    key = sys.stdin.readline().strip()
    if not key:
        return application.quit()
    name = "Return" if key == "Enter" else key.removeprefix("Arrow")
    return QTest.keyClick(view.focusProxy(), key if len(key) == 1 else getattr(Qt, f"Key_{name}"))


keys = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
keys.activated.connect(press)
# There is no window manager to do this.
view.activateWindow()
view.setFocus()
application.exec()
