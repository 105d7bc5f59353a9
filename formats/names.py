"""Telling whether two names are the same."""

import re
import unicodedata

from formats.plain_text import tidy

# Joiners, direction marks, fillers and variation selectors, which have no shape of their own.
_UNSEEN = re.compile("[\u034f\u115f\u1160\u200c-\u200f\u202a-\u202e\u2061-\u206f\ufe00-\ufe0f]")


def folded(name: str) -> str:
    """The same for every way of typing a name. Phones curl apostrophes, and laptops do not."""
    seen = _UNSEEN.sub("", unicodedata.normalize("NFKD", name))
    return tidy(unicodedata.normalize("NFKC", seen.casefold())).replace("\u2019", "'")
