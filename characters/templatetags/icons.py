from functools import cache
from pathlib import Path

from django import template
from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

_FOLDER = Path(__file__).parents[1] / "data" / "icons"


@register.filter
@cache
def icon_shapes(key: str) -> SafeString:
    """What is inside its file. Firefox would refuse a `<use>` of the file, under our policy."""
    drawing = (_FOLDER / f"{key}.svg").read_text(encoding="utf-8")
    return mark_safe(drawing.partition(">")[2].rpartition("</svg>")[0])


@register.filter
def in_colour(key: str) -> str:
    """The address of the same drawing in colour."""
    return static(f"vendor/fluent-emoji/{key}.svg")
