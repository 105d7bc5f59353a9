"""Starting and ending an evening."""

from campaigns import replies
from campaigns.actions import Action, action
from campaigns.models import Session
from campaigns.viewers import GM
from characters.models import Character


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
    replies.forget_old_receipts()


@action(GM)
def start_session(act: Action) -> None:
    ensure_session(act)


@action(GM)
def end_session(act: Action) -> None:
    if session := act.campaign.session:
        act.set(act.campaign, session_id=None)
        act.set(session, last_seq=act.campaign.last_seq + 1)
        act.log("session_ended", number=session.number)
