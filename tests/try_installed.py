"""Starts an installed `highdie` far from the source, and plays a roll through it."""

import os
import re
import sys
import tempfile
from pathlib import Path

from tests.servers import Server

with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
    os.chdir(folder)
    server.start(command=[sys.argv[1], *server.command("--demo")[3:]])
    ada = server.player("Ada", "Tansy")
    files = re.findall(r'"(/static/[^"]+)"', ada.get(ada.home).text)
    assert files
    for file in files:
        ada.get(file).raise_for_status()
    ada.do("roll/free/", dice="3d6")
    with ada.events(server.links["Projector"]) as events:
        assert "Ada rolled" in next(events)["lines"]
    print("The installed command serves pages, files and streams.")
