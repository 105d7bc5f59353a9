"""The real server with loaded dice: `python -m tests.loaded_dice FILE OPTIONS…`."""

import sys
from contextlib import contextmanager
from pathlib import Path

# Any face left over, or asked for beyond the script, fails the test instead of deciding it.
SHORT = "short"


class LoadedDice:
    def __init__(self, file):
        self.file = file

    def start(self, server):
        options = server.command()[3:]
        server.start(command=[sys.executable, "-m", __name__, str(self.file), *options])
        return self

    @contextmanager
    def __call__(self, *sides):
        """`with dice("6 2 1", "5 5"):` decides the faces. Wait inside it for the result."""
        self.file.write_text(" ".join(sides))
        yield
        assert self.file.read_text() == ""
        self.file.unlink()

    def face(self, sides):
        """Outside a script every die shows its middle face."""
        if not self.file.exists():
            return (sides + 1) // 2
        first, *rest = self.file.read_text().split() or [SHORT]
        self.file.write_text(" ".join([SHORT, *rest] if first == SHORT else rest))
        return 1 if first == SHORT else int(first)


if __name__ == "__main__":
    from campaigns import randomness
    from highdie.cli import main

    randomness.face = LoadedDice(Path(sys.argv.pop(1))).face
    main()
