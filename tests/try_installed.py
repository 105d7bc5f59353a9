"""Does what the Dockerfile and the Compose file say, with no container, and plays a roll.

It builds from the files that the image is given, installs far from the source, and runs the same
command and health check against DATABASE_URL.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.servers import Server

ROOT = Path(__file__).resolve().parents[1]
DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
COMPOSE = (ROOT / "docker-compose.yml").read_text()


def in_folder(text, folder):
    return re.sub(r"(?<![\w/])/(source|opt|data)\b", rf"{folder}/\1", text)


def build(folder):
    (source := Path(folder, "source")).mkdir()
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    steps = in_folder(re.search(r"^RUN python(.*)", DOCKERFILE, re.MULTILINE)[1], folder)
    subprocess.run(sys.executable + steps, shell=True, check=True, stdout=subprocess.DEVNULL)
    shutil.rmtree(source)


with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
    build(folder)
    os.chdir(folder)
    for setting in in_folder(re.search(r"^ENV (.*)", DOCKERFILE, re.MULTILINE)[1], folder).split():
        name, value = os.path.expandvars(setting).split("=", 1)
        server.environment[name] = value
    command = re.sub(r"\$\{\w+:-(\w*)\}", r"\1", re.search(r"command: (.*)", COMPOSE)[1])
    server.start(command=[*json.loads(command), "--host", "127.0.0.1", "--port", "0", "--demo"])
    check = re.search(r"HEALTHCHECK.*CMD (.*)", DOCKERFILE)[1].replace("8000", str(server.port))
    subprocess.run(json.loads(check), env=server.environment, check=True)
    ada = server.player("Ada", "Tansy")
    files = re.findall(r'"(/static/[^"]+)"', ada.get(ada.home).text)
    assert files
    for file in files:
        ada.get(file).raise_for_status()
    ada.do("roll/free/", dice="3d6")
    with ada.events(server.links["Projector"]) as events:
        assert "Ada rolled" in next(events)["lines"]
    server.stop()
    assert subprocess.run(json.loads(check), env=server.environment, capture_output=True).returncode
    print("The image’s commands build, start, pass the health check and serve a roll.")
