"""The public text of a sheet, of which some lines may be its Hook or its Tale."""

from formats.character_sheets.labels import STORY
from formats.character_sheets.quotes import unseal
from formats.character_sheets.sheet import STORIES, Sheet
from formats.character_sheets.sheet_line import SheetLine


class Prose:
    """A story runs from its label to the end of that paragraph, or is the one below its label."""

    def __init__(self) -> None:
        self.kept: list[str] = []
        self._stories: dict[str, list[str]] = {field: [] for field in STORIES}
        self._told: set[int] = set()  # the places in `kept` that belong to a story
        self._open = ""  # the story that the next line may go on with
        self._label: int | None = None  # its label's place, if no words have followed yet

    def end_story(self) -> None:
        self._open, self._label = "", None

    def keep_labelled(self, line: SheetLine) -> None:
        place = len(self.kept)
        self.kept += [unseal(line.whole), *line.verbatim]
        self.end_story()
        if line.label == "prose" and (story := STORY.match(line.whole)):
            self._open, self._label = story.lastgroup or "", place
            if words := "\n".join(line.verbatim) or unseal(line.text):
                self._tell(words, place)
            if line.verbatim:
                self.end_story()

    def keep_plain(self, line: SheetLine) -> None:
        place = len(self.kept)
        self.kept += line.as_typed()
        if line.heading or (line.after_gap and self._label is None):
            self.end_story()
        if self._open:
            self._tell(self.kept[-1], place if self._label is None else self._label)

    def _tell(self, words: str, since: int) -> None:
        self._stories[self._open].append(words)
        self._told.update(range(since, len(self.kept)))
        self._label = None

    def fill(self, sheet: Sheet) -> None:
        rest = (line for place, line in enumerate(self.kept) if place not in self._told)
        sheet.description = "\n".join(rest).strip()
        sheet.whole_description = "\n".join(self.kept).strip()
        for field, lines in self._stories.items():
            setattr(sheet, field, "\n".join(lines).strip())
