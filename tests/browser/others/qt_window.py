"""Run by Debian's own Python, this opens a web view of the given size and prints its DevTools port."""

import os
import socket
import sys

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
application.exec()
