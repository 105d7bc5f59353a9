"""Telling JSON from text, and refusing the kinds that are not read."""

import re

from rulebook.refusal import Refusal, gettext_noop

_COMMENTS = re.compile(r"(?:[\s\ufeff]*+//.*)*+")
# "[1] Pump Room", "[[The Mill]]" and "{colour} slime" begin texts.
_JSON = re.compile(
    r"""[\s\ufeff]*+(?:\{\s*+(?:["'}/]|\w++\s*+:|\Z)"""
    r'|\[\s*+(?:\{|"[^"\n]*+"\s*+(?:,|\]\s*+\Z)|\]\s*+\Z|\[\s*+[\d\[\]{"]|-?\d++\s*+,))'
)


def uncommented(text: str) -> str:
    """Without the comments that some exports begin with. Lines keep their numbers."""
    return _COMMENTS.sub(lambda found: "\n" * found[0].count("\n"), text, count=1)


def is_json(text: str) -> bool:
    return bool(_JSON.match(uncommented(text)))


def unknown_json() -> Refusal:
    return Refusal(
        gettext_noop(
            "This JSON is neither a Watabou or donjon map brought in as a dungeon, nor a Foundry "
            "RollTable brought in as a table. Anything else is read as text, Markdown or CSV."
        )
    )
