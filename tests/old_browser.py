"""Qt's browser, which answers each line of JSON from `old_television.py` with one of its own."""

import json
import sys

from PyQt5.QtCore import QEventLoop, QTimer, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineView
from PyQt5.QtWidgets import QApplication

errors = []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if "Uncaught" in message or "Refused" in message:
            errors.append(f"{source}:{line}: {message}")


def outcome(start, patience=5000):
    """What `start` gives to its callback, or None if the page went away first."""
    loop, got = QEventLoop(), [None]
    QTimer.singleShot(patience, loop.quit)
    QTimer.singleShot(0, lambda: start(lambda value: (got.append(value), loop.quit())))
    loop.exec()
    return got[-1]


def answer(view, verb, value):
    if verb == "open":
        return outcome(
            lambda done: (view.loadFinished.connect(done), view.load(QUrl(value))), 60_000
        )
    if verb == "run":
        outcome(lambda done: None, 50)  # the browser moves only while its loop runs
        return outcome(lambda done: view.page().runJavaScript(value, done))
    if verb == "photograph":
        outcome(lambda done: None, 7000)  # until the dice have settled and the controls gone
        return view.grab().save(value)
    return errors


if __name__ == "__main__":
    application = QApplication(sys.argv)
    view = QWebEngineView()
    view.setPage(Page(view))
    view.resize(1280, 720)
    view.show()
    for request in sys.stdin:
        print(json.dumps(answer(view, *json.loads(request))), flush=True)
