"""Keeping `[[links]]` whole when what they lead to is renamed."""

import re

from campaigns.markdown import LINK
from campaigns.models import MAX_PAGE, Note
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.services.actions import Action
from campaigns.viewers import GM, PLAYER, Viewer
from characters.models import Character
from dungeons.models import Dungeon
from journal.queries.notes import link_key, link_targets, writable


def follow_rename(
    act: Action, row: Note | Character | Dungeon, old: str, **_signal: object
) -> None:
    """Links keep their words, so that no shared text gives away a secret thing's new name."""
    new, wanted = writable(str(row)), link_key(old)
    snapshot = CampaignSnapshot(act.campaign.pk)
    gms, players = (link_targets(snapshot, Viewer(role, act.campaign.pk)) for role in (GM, PLAYER))
    if row.gone or link_key(new) not in gms.keys() - {wanted}:
        return
    # A note comes first, so the links were to it. Otherwise they may have been to a namesake.
    in_private = isinstance(row, Note) or wanted not in gms
    # What players read is judged by what they know, so that no secret namesake has a say.
    if isinstance(row, Note):
        in_shared = row.shared or wanted not in players
    else:
        in_shared = wanted not in players and (in_private or link_key(new) in players)

    def retarget(link: re.Match[str]) -> str:
        if link_key(link[1]) != wanted:
            return link[0]
        words = link[2] or link[1]
        return f"[[{words}]]" if link_key(words) == link_key(new) else f"[[{new}|{words}]]"

    notes, sessions = act.campaign.notes, act.campaign.sessions
    for rows, field, shared in (notes, "text", "shared"), (sessions, "recap", "recap_shared"):
        for page in rows.filter(**{f"{field}__contains": "[["}):
            text = LINK.sub(retarget, getattr(page, field))
            if (in_shared if getattr(page, shared) else in_private) and len(text) <= MAX_PAGE:
                act.set_unlogged(page, **{field: text})
