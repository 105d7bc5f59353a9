"""Keeping the links that let people in out of what the server prints about faults."""

import logging
import re

_TOKEN = re.compile(r"(?<=/)(join|projector|sign-in)/[\w-]+")


class WithoutTokens(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN.sub(r"\1/-", super().format(record))
