"""Starting and ending an evening."""

from django.db import transaction
from django.dispatch import Signal

from campaigns.actions import Action, action
from campaigns.models import MAX_PAGE, Session, digest
from campaigns.viewers import GM
from characters.models import Character
from rolls.recaps import draft, is_as_drafted, last_end

session_ended = Signal()  # sent once it is committed


def ensure_session(act: Action) -> None:
    campaign = act.campaign
    if campaign.session_id:
        return
    last = campaign.sessions.filter(gone=False).first()
    session = act.add(Session(campaign=campaign, number=last.number + 1 if last else 1))
    act.set(campaign, session_id=session.pk)
    for hero in campaign.characters.filter(kind=Character.Kind.HERO, gone=False):
        act.set(hero, lucky_shots_left=hero.lucky_shots, rerolls_left=hero.rerolls)
    act.log("session_started", number=session.number)


@action(GM)
def start_session(act: Action) -> None:
    ensure_session(act)


def _recap(act: Action, session: Session, fresh: str) -> str:
    """If an end was undone, the GM's edits since stay, and what has happened since goes below."""
    campaign, kept = act.campaign, session.recap
    if not kept:
        return fresh
    if not (end := last_end(campaign, session)):
        return kept
    if is_as_drafted(campaign, session):
        return fresh
    longer = f"{kept}\n\n{draft(campaign, session, campaign.last_seq, after=end.seq)}".strip()
    return longer if len(longer) <= MAX_PAGE else kept


@action(GM)
def end_session(act: Action) -> None:
    if session := act.campaign.session:
        fresh = draft(act.campaign, session, act.campaign.last_seq)
        act.set_unlogged(session, recap=_recap(act, session, fresh))
        act.set(act.campaign, session_id=None)
        act.set(session, last_seq=act.campaign.last_seq + 1)
        act.log("session_ended", number=session.number, drafted=digest(fresh))
        act.go_to("recap", session.pk)
        transaction.on_commit(lambda: session_ended.send(Session))
