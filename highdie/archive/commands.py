"""`highdie export` and `highdie import`, from the point where Django is set up."""

import sys
from pathlib import Path

from campaigns.models import Account, Campaign
from campaigns.queries.permissions import host_account
from highdie.archive.reading import ArchiveImport
from highdie.archive.writing import write_archive
from highdie.backups.atomic_write import written_whole
from rulebook.refusal import Refusal


def _campaign(wanted: str) -> Campaign:
    campaigns = list(Campaign.objects.order_by("pk"))
    found = [c for c in campaigns if str(c.pk) == wanted] or [
        c for c in campaigns if c.name.casefold() == wanted.casefold()
    ]
    if len(found) == 1:
        return found[0]
    if not campaigns:
        raise Refusal("There are no campaigns here. Check --data-dir or DATABASE_URL.")
    trouble = "Several campaigns are" if found else "No campaign is"
    listed = "; ".join(f"{campaign.pk}: {campaign.name}" for campaign in found or campaigns)
    raise Refusal(f"{trouble} called “{wanted}”. Give one of these numbers. {listed}")


def export(wanted: str, path: Path, *, replace: bool) -> None:
    campaign = _campaign(wanted)
    with written_whole(path, replace=replace) as draft, draft.open("wb") as file:
        write_archive(campaign, file)
    print(f"Wrote “{campaign}” to {path}.")


def import_(path: Path, username: str | None) -> None:
    named = Account.objects.filter(username=username).first()
    if username and not named:
        raise Refusal(f"No game master is called “{username}”.")
    with path.open("rb") as file:
        work, shown = ArchiveImport(file, named or host_account()), 0
        for done in work:
            if sys.stderr.isatty() and int(done * 100) > shown:
                print(f"{(shown := int(done * 100))}%", end="\r", file=sys.stderr)
    print(f"Imported “{work.campaign}” as campaign {work.campaign.pk}.")
