"""What a browser is told after asking for a change: done, or refused and why."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django_htmx.http import HttpResponseClientRedirect

from campaigns import quick
from campaigns.limits import TooOften
from campaigns.models import Receipt, digest
from rulebook.refusal import Refusal

# `goto`: a page to open. `saved`: an edit's value as stored. `notice`: words to show.
# `panel`: part of a page that has no stream, drawn again.
Reply = dict[str, Any]
F = TypeVar("F", bound=BaseForm)


class Conflict(Refusal):
    """Something changed meanwhile, and the user can choose what to do about it.

    `theirs`: what an edited field holds now. `offer`: a button that sends the same with `anyway`.
    """

    def __init__(self, message: str, **choice: str) -> None:
        super().__init__(message)
        self.choice = choice


def valid(form: F) -> F:
    for name, errors in form.errors.items():
        label = form[name].label if name in form.fields else ""
        raise Refusal(f"{label}: {errors[0]}" if label else str(errors[0]))
    return form


@quick.prepared
def _receipts(key: str) -> QuerySet[Receipt]:
    return Receipt.objects.filter(pk=key)


def once(request: HttpRequest, who: str, do: Callable[[], Reply]) -> Reply:
    """Runs `do` unless the request's one-time key has been used. The caller holds a lock."""
    key = request.POST.get("once")
    if not key:
        return do()
    key = digest(f"{who} {request.path} {key}")
    if receipt := quick.first(_receipts(key)):
        return {**receipt.reply, "repeat": True}
    reply = do()
    quick.insert(Receipt(key=key, reply=reply))
    return reply


def forget_old_receipts() -> None:
    Receipt.objects.filter(created__lt=timezone.now() - timedelta(days=7)).delete()


def respond(request: HttpRequest, reply: Reply, otherwise: str = "/") -> HttpResponse:
    """A form sent before the page's scripts arrived gets a plain redirect."""
    if not request.htmx:  # type: ignore[attr-defined]
        return redirect(reply.get("goto", otherwise))
    response = JsonResponse(reply)
    if "goto" not in reply:
        return response
    return HttpResponseClientRedirect(
        reply["goto"], content=response.content, headers=response.headers
    )


def problem(request: HttpRequest, message: str, status: int, **more: str) -> HttpResponse:
    if request.htmx:  # type: ignore[attr-defined]
        return JsonResponse({"message": message, **more}, status=status)
    return render(request, "problem.html", {"message": message, **more}, status=status)


def in_words(refusal: Refusal) -> str:
    message = gettext(refusal.message)
    return message % refusal.values if refusal.values else message


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Conflict):
            return problem(request, in_words(error), 409, **error.choice)
        if isinstance(error, TooOften):
            response = problem(request, in_words(error), 429)
            response["Retry-After"] = error.seconds
            return response
        if isinstance(error, Refusal):
            return problem(request, in_words(error), 422)
        return None
