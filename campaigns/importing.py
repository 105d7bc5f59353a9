"""Bringing things in: a paste or a file becomes text to edit, beside a preview of its reading.

Nothing is kept between the steps. Saving reads the text again, in an ordinary action.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from campaigns import access, replies
from campaigns.moments import one_moment
from campaigns.screens import Contents
from campaigns.table import Table
from campaigns.viewers import Role
from formats import plain_text
from rulebook.refusal import Refusal

_WARNINGS_SHOWN = 50


@dataclass(frozen=True, slots=True)
class Opened:
    """A file, as text to edit."""

    text: str
    carried: str = ""  # what text cannot say, such as a map. It comes back with the form.
    warnings: Sequence[Refusal] = ()


def open_text(data: bytes) -> Opened:
    return Opened(plain_text.decode(data))


class ImportForm(forms.Form):
    """Subclasses read the text in `clean`, which runs before the campaign is locked."""

    text = forms.CharField(label="", required=False, strip=False)
    carried = forms.CharField(label="", required=False)

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"].replace("\r\n", "\n")
        self.check_length(text)
        return text

    def check_length(self, text: str) -> None:
        plain_text.check_paste(text)


def _listed(warnings: Sequence[Refusal]) -> str:
    shown = [replies.in_words(warning) for warning in warnings[:_WARNINGS_SHOWN]]
    context = {"warnings": shown, "more": len(warnings) - len(shown)}
    return render_to_string("campaigns/bring_in.html#warnings", context)


def previewer(
    *roles: Role, form: type[ImportForm], opens: Callable[[bytes], Opened] = open_text
) -> Callable[[Contents], Callable[..., HttpResponse]]:
    """Makes a view of `show(table, viewer, form, **url_parts)`, which changes nothing.

    `show` gives a `template`, its context and any `warnings`. With a `problem` (a refusal), the
    reading is shown but cannot be saved. A `file` is only opened.
    """

    def decorate(show: Contents) -> Callable[..., HttpResponse]:
        @require_POST
        @wraps(show)
        def view(request: HttpRequest, door: str, **parts: Any) -> HttpResponse:
            viewer = access.admit(request, door, roles)
            if file := request.FILES.get("file"):
                plain_text.check_file(file.size or 0)
                opened = opens(file.read())
                plain_text.check_paste(opened.text)
                reply = {"text": opened.text, "carried": opened.carried}
                return JsonResponse({**reply, "warnings": _listed(opened.warnings)})
            filled = replies.valid(form(request.POST))
            with one_moment():
                context = show(Table(viewer.campaign_id), viewer, filled, **parts)
            html = render_to_string(context["template"], {"door": door} | context)
            reply = {"html": html, "warnings": _listed(context.get("warnings", ()))}
            if problem := context.get("problem"):
                reply["message"] = replies.in_words(problem)
            return JsonResponse(reply)

        return view

    return decorate
