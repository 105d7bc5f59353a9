"""A screen is a page made of panels, which its stream keeps up to date."""


def whole_number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 10 else None
