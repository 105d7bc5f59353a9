"""Turns a refusal, raised anywhere, into its answer."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from campaigns.refusals import Conflict, TooOften, in_words
from campaigns.views.responses import problem
from rulebook.refusal import Refusal


class RefusalMiddleware(MiddlewareMixin):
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
