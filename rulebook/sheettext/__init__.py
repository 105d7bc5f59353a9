"""Characters as Risus players write them."""

from dataclasses import asdict
from typing import Any

from rulebook import texts
from rulebook.sheettext.reading import read


def summary(data: bytes) -> dict[str, Any]:
    reading = read(texts.decode(data))
    return {"characters": list(map(asdict, reading.sheets)), "warnings": reading.warnings}
