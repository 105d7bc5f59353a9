"""What to call a side."""

from collections.abc import Sequence

from django.utils.translation import gettext as _


def name_sides(sides: Sequence[Sequence[tuple[str, bool]]]) -> list[str]:
    """As in mid-sentence. Each member is a name, and whether they are a hero or a sidekick."""
    kinds = [{in_party for _name, in_party in side} for side in sides]
    party_against_foes = sorted(map(sorted, kinds)) == [[False], [True]]

    def name(side: Sequence[tuple[str, bool]]) -> str:
        if not side:
            return _("the task")
        first, in_party = side[0]
        if len(side) == 1:
            return first
        if party_against_foes:
            return _("the party") if in_party else _("the foes")
        return _("%s’s side") % first

    return list(map(name, sides))
