"""Taking links and emphasis off words.

A Markdown parser would also take the stars out of “d6*10 or d6*100”, and slows on stray brackets.
"""

import re

_LINK = re.compile(
    r"!?\[(?P<words>(?:[^\[\]]|\[\w{1,6}\]){1,200}+)\]"
    r"(?:\((?![\d+ ]|[dx]\d)(?:[^()]|\([^()]{0,100}\)){1,500}+\)|\[[a-z][\w -]{1,40}\])"
    r"|\[/?url(?:=[^\]]{0,500})?\]|</?a(?: [^<>]{0,500})?>"
)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]{1,200}+\|)?([^\[\]|]{1,200}+)\]\]")
_EMPHASIS = re.compile(
    r"(?<![^\W_])(\*{1,3}+|_{1,3}+|`)(?=[^\s*_`]|[*_]{1,2}\w)(.{1,300}?)(?<=\S)\1(?![^\W_])"
)


def unlinked(text: str) -> str:
    return _LINK.sub(lambda found: found["words"] or "", text)


def bare_name(name: str) -> str:
    """In notes `[[Name]]` is a link of our own, but a name holds none."""
    return _WIKI_LINK.sub(r"\1", name)


def unmarked(text: str) -> str:
    """Only marks that come in pairs are taken off. One pair may stand inside another."""
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", unlinked(text)))
