"""`highdie export` and `highdie import`, from the point where Django is set up."""

import sys
from argparse import Namespace

from campaigns.models import Account, Campaign
from campaigns.queries.permissions import host_account
from highdie.archive.reading import ArchiveImport
from highdie.archive.writing import write_archive
from highdie.backups.atomic_write import written_whole
from highdie.server import startup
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


def export(options: Namespace) -> None:
    startup.open_data(create=False)
    campaign = _campaign(options.CAMPAIGN)
    with written_whole(options.FILE, replace=options.force) as draft, draft.open("wb") as file:
        write_archive(campaign, file)
    print(f"Wrote “{campaign}” to {options.FILE}.")


def import_(options: Namespace) -> None:
    startup.open_data()
    named = Account.objects.filter(username=options.gm).first()
    if options.gm and not named:
        raise Refusal(f"No game master is called “{options.gm}”.")
    with options.FILE.open("rb") as file:
        work, shown = ArchiveImport(file, named or host_account()), 0
        for done in work:
            if sys.stderr.isatty() and int(done * 100) > shown:
                print(f"{(shown := int(done * 100))}%", end="\r", file=sys.stderr)
    print(f"Imported “{work.campaign}” as campaign {work.campaign.pk}.")
