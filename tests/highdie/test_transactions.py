"""A page reads the campaign as it stood at one moment, whatever is done meanwhile."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor

# Pages pause before each query, so that actions are sure to land between two of them.
SLOW_PAGES = """
import threading, time
from django.core.handlers.base import BaseHandler
from django.db.backends.utils import CursorWrapper
from highdie.cli import main

now, respond, execute = threading.local(), BaseHandler._get_response, CursorWrapper.execute

def noting(self, request):
    now.reading = request.method == "GET"
    return respond(self, request)

def pausing(self, *query):
    time.sleep(0.01 * getattr(now, "reading", False))
    return execute(self, *query)

BaseHandler._get_response, CursorWrapper.execute = noting, pausing
main()
"""


def test_foes_come_and_go_while_the_play_screen_loads(demo_server):
    demo_server.start(
        command=[sys.executable, "-c", SLOW_PAGES, *demo_server.command("--demo")[3:]]
    )
    gm = demo_server.gm()
    with ThreadPoolExecutor(1) as reader:
        pages = reader.submit(lambda: [gm.get(gm.home) for _load in range(12)])
        for _round in range(2000):
            if pages.done():
                break
            gm.do("add/", text="Imp (2)")
            [(pk,)] = demo_server.sql("SELECT MAX(id) FROM characters_character")
            gm.do(f"characters/{pk}/remove/")
    assert [page.status_code for page in pages.result()] == [200] * 12
    for page in pages.result():
        last = re.findall(r"The party faces Imp|Imp left the story", page.text)[-1:]
        assert ("<strong>Imp</strong>" in page.text) == (last == ["The party faces Imp"])
