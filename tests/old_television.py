"""Plays a short evening on a really old Chromium: `python -m tests.old_television PYTHON [PNG]`.

PYTHON has PyQt5 5.12.3 and PyQtWebEngine 5.12.1, which hold Chromium 69. Playwright cannot drive
one so old, so `old_browser.py` runs there and is sent one line of JavaScript at a time.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.servers import PATIENCE, Server, eventually

_HEADLESS = {
    "QT_QPA_PLATFORM": "offscreen",
    "QT_QUICK_BACKEND": "software",
    "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu --no-proxy-server",
    "QTWEBENGINE_DISABLE_SANDBOX": "1",  # which is older than today's kernels
}


class OldBrowser(subprocess.Popen):
    def __init__(self, python):
        program = Path(__file__).with_name("old_browser.py")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        super().__init__([python, "-I", program], env=os.environ | _HEADLESS, **pipes)

    def ask(self, verb, value=""):
        print(json.dumps([verb, value]), file=self.stdin, flush=True)
        return json.loads(self.stdout.readline())

    def has(self, selector):
        return self.ask("run", f"!!document.querySelector({json.dumps(selector)})")

    def waits_for(self, selector):
        print(f"  {selector}")
        eventually(lambda: self.has(selector))

    def says_too_old(self):
        return self.ask("run", "document.getElementById('too-old').offsetHeight > 0")


def play(server, tv, picture):
    site, gm, ada = f"http://127.0.0.1:{server.port}", server.gm(), server.player("Ada", "Tansy")
    tv.ask("open", f"{site}/tv")
    print(re.search(r"Chrome/\S+", tv.ask("run", "navigator.userAgent"))[0])
    assert not tv.says_too_old(), "/tv says that this browser is too old"
    gm.do("invite/tv/")
    code = re.search(r'class="code">([\d ]+)<', gm.get(f"{gm.home}invite/").text)[1]
    tv.ask("run", f"document.forms[0].code.value = '{code}'; document.forms[0].submit()")
    tv.waits_for("#connection.live")
    assert not tv.says_too_old()

    gm.do("add/", text="Ogre (6)")
    tv.waits_for(".foes .cube")
    sides = gm.get(f"{gm.home}fight/sides/").text
    fighters = re.findall(r'name="side-(\d+)" value="([01])" checked', sides)
    gm.do("fight/sides/set/", **{f"side-{pk}": side for pk, side in fighters})
    gm.do("fight/next/", round=0, pooled="on")
    tv.waits_for(".awaiting #asked .cube")
    ada.do("roll/", cliche=server.sql(_TANSYS)[0][0], against="sides")
    tv.waits_for("#stage .roll .die")
    tv.waits_for("#lines .fresh.roll")
    tv.waits_for("#map .map")
    eventually(lambda: tv.ask("run", _FITS))
    if picture:
        tv.ask("photograph", picture)
    seq = tv.ask("run", "document.querySelector('#stage .roll').id").removeprefix("roll-")
    gm.do(f"log/{seq}/undo/")
    tv.waits_for(f"#entry-{seq} s")
    server.stop()
    tv.waits_for("#connection.offline")
    server.start()
    ada.do("roll/free/", dice="1d20")
    tv.waits_for("#stage .die.numbered")
    assert tv.ask("errors") == []

    tv.ask("open", server.links["Players"])
    assert tv.says_too_old(), "a phone's page does not say that this browser is too old"


_TANSYS = "SELECT id FROM characters_cliche WHERE name = 'Rooftop Postie'"
_FITS = """(stage => !!stage.style.cssText
  && stage.firstElementChild.offsetHeight <= stage.clientHeight
)(document.getElementById('stage'))"""

if __name__ == "__main__":
    with TemporaryDirectory() as scratch, Server(Path(scratch, "data")) as server:
        tv = OldBrowser(sys.argv[1])
        try:
            play(server.start("--demo"), tv, "".join(sys.argv[2:]))
        finally:
            tv.kill()
            tv.wait(PATIENCE)
