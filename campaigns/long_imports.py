"""A spreadsheet may be too long to correct in a box. Its text then goes with the form, packed."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable

from campaigns.importing import ImportForm, Opened
from formats import plain_text
from rulebook.refusal import Refusal, gettext_noop

_MAX_UNPACKED = 2 * plain_text.MAX_FILE

Opener = Callable[[bytes], tuple[str, list[Refusal]]]


def _too_long() -> Refusal:
    return Refusal(gettext_noop("That file holds too much text at once. Bring it in in parts."))


def at_any_length(opener: Opener) -> Callable[[bytes], Opened]:
    def opens(data: bytes) -> Opened:
        text, warnings = opener(data)
        if len(whole := text.encode()) <= plain_text.MAX_PASTE:
            return Opened(text, warnings=warnings)
        if len(whole) > _MAX_UNPACKED:
            raise _too_long()
        packed = b64encode(zlib.compress(whole)).decode()
        words = gettext_noop(
            "That file is too long to correct here, so the box stays empty. "
            "Correct it in the spreadsheet, or after saving."
        )
        return Opened("", packed, [Refusal(words), *warnings])

    return opens


class LongImportForm(ImportForm):
    def check_length(self, text: str) -> None:
        plain_text.check_paste(text, plain_text.MAX_FILE)

    def whole_text(self) -> str:
        """Whatever is typed takes the place of a packed file."""
        text: str = self.cleaned_data.get("text", "")
        if text.strip() or not (packed := self.cleaned_data.get("carried")):
            return text
        try:
            whole = (unpacker := zlib.decompressobj()).decompress(b64decode(packed), _MAX_UNPACKED)
        except (ValueError, zlib.error):
            raise Refusal(gettext_noop("The file did not arrive whole. Open it again.")) from None
        if not unpacker.eof:
            raise _too_long()
        return plain_text.decode(whole)
