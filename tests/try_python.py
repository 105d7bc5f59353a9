"""Installs Highdie for the Python that is named, starts it and plays a roll."""

import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from tests.servers import Server

ROOT = Path(__file__).resolve().parents[1]

with tempfile.TemporaryDirectory() as folder, chdir(folder), Server(Path(folder, "data")) as server:
    subprocess.run([sys.argv[1], "-m", "venv", "venv"], check=True)
    python = Path(folder, "venv", "bin", "python")
    install = ["install", "--quiet", "--disable-pip-version-check", "-c", ROOT / "constraints.txt"]
    subprocess.run([python, "-m", "pip", *install, ROOT], check=True)
    server.start(command=[python, *server.command("--demo")[1:]])
    ada = server.player("Ada", "Tansy")
    ada.do("roll/free/", dice="3d6")
    with ada.events(server.links["Projector"]) as events:
        assert "Ada rolled" in next(events)["lines"]
    server.gm().get("/gm/1/export/").raise_for_status()
    server.stop()
    version = subprocess.check_output([python, "--version"], text=True).strip()
    print(f"{version} starts the server and plays a roll.")
