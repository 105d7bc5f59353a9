"""Writing a settled roll into the campaign: what it cost, whom it hurt, and its entry."""

from collections import Counter
from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns import quick, random_tables, undo
from campaigns.actions import Action
from campaigns.changes import Part as Change
from campaigns.models import Entry
from campaigns.stored import dump
from characters import fate
from characters.models import Character, Cliche
from dungeons.models import Room
from rolls.models import Fight, Fighter
from rolls.records import Hit, Part, Roll, Team
from rolls.scene import fighters_in, load_scene
from rulebook import combat, magic
from rulebook.refusal import Refusal


def record(act: Action, roll: Roll, victim: Hit | None = None) -> None:
    """`victim` is the GM's word on who takes the loss, in place of the rules'."""
    roll = _take_over(act, roll) if roll.replaces else _let_chaos_in(act, _pay(act, roll))
    if roll.outcome and roll.outcome.verdict.winner is not None and roll.outcome.blow.loss:
        roll = _hurt(act, roll, roll.outcome, roll.outcome.verdict.winner, victim)
    if not roll.hits:
        roll = replace(roll, gore=0, gore_words="")
    act.log(roll.kind, secret=roll.plan.secret, **dump(roll))


def _pay(act: Action, roll: Roll) -> Roll:
    """Real dice are paid for when they are read, by when the sheet may have less on it."""
    seq, everyone = act.campaign.last_seq + 1, list(roll.everyone())
    rows = quick.by_id(
        Character, {pk for m in everyone for pk in (m.character, m.leader_character)}
    )
    for member in everyone:
        who, leader = rows[member.character], rows[member.leader_character]
        act.set(leader, lucky_shots_left=max(leader.lucky_shots_left - member.hand.lucky_shot, 0))
        act.set(who, penalty=max(who.penalty - member.hand.penalty, 0))
        if leader.kind == Character.Kind.HERO and not roll.plan.secret:
            act.set(who, Change.ASIDE, last_roll=seq)
            if leader.arrived is None:
                act.set(leader, Change.ASIDE, arrived=seq)
    borrowed = Counter(pk for member in everyone for pk in member.choice.borrowed)
    for donor in quick.by_id(Cliche, borrowed).values():
        act.set(donor, current=max(donor.current - borrowed[donor.pk], 0))
    return replace(roll, first=seq, round=_count_round(act, roll) if roll.plan.fight else 0)


def _let_chaos_in(act: Action, roll: Roll) -> Roll:
    """Win or lose, so overruling the verdict leaves it be. A Doom can be met with a Fate Point."""
    drawn = []
    for chaos in roll.chaos:
        words = random_tables.words_from(act.campaign, magic.table_for(chaos.school, chaos.sixes))
        drawn.append(replace(chaos, words=words))
    roll = replace(roll, chaos=tuple(drawn))
    if not roll.plan.secret:
        meet_doom(act, roll)
    return roll


def meet_doom(act: Action, roll: Roll) -> None:
    """A doomed hero faces death, and even if they cheat it they are out of the fight."""
    for chaos in roll.chaos:
        if chaos.sixes >= magic.DOOM and fate.imperil(
            act, Character.objects.get(pk=chaos.character)
        ):
            for fighter in Fighter.objects.filter(
                fight_id=roll.plan.fight or 0, character_id=chaos.character
            ):
                act.set(fighter, out=True)


def _count_round(act: Action, roll: Roll) -> int:
    [fight] = quick.by_id(Fight, [roll.plan.fight or 0]).values()
    teams = tuple(Team(tuple(Part(m.character) for m in team)) for team in roll.members)
    again = replace(roll.plan, teams=teams, asked=roll.plan.asked or not act.viewer.is_gm)
    act.set(fight, Change.ASIDE, round=fight.round + 1, last=dump(again))
    choices = {member.character: member.choice for member in roll.everyone()}
    for fighter in (row for row in fighters_in(fight.pk) if row.character_id in choices):
        choice = dump(choices[fighter.character_id].standing())
        act.set(fighter, Change.ASIDE, choice=choice, last_round=fight.round)
    return fight.round


def take_back_outcome(act: Action, seq: int) -> Entry:
    entry = act.campaign.entries.get(seq=seq)
    undo.refuse_if_amended(entry)
    undo.take_back(act, entry, Change.OUTCOME)
    return entry


def _take_over(act: Action, roll: Roll) -> Roll:
    """What the first roll cost is neither refunded nor paid twice."""
    entry = take_back_outcome(act, roll.replaces)
    act.set(entry, amended=Entry.Amended.REROLLED if roll.by_reroll else Entry.Amended.CHANGED)
    if roll.by_reroll:
        member = next(m for m in roll.everyone() if m.character == roll.rerolled[-1])
        leader = Character.objects.get(pk=member.leader_character)
        if not leader.rerolls_left:
            raise Refusal(_("%(name)s has no rerolls left."), name=leader.name)
        act.set(leader, rerolls_left=leader.rerolls_left - 1)
    return roll


def _hurt(
    act: Action, roll: Roll, outcome: combat.Outcome, winner: int, victim: Hit | None
) -> Roll:
    losers = [Hit(member.character, member.choice.cliche) for member in roll.members[1 - winner]]
    cliches = quick.by_id(Cliche, [hit.cliche for hit in filter(None, [*losers, victim])])
    losers = losers or list(filter(None, [victim]))  # a task has no dice to lose
    if not losers:
        return roll
    places = {hit.character: place for place, hit in enumerate(losers)}
    names = [victim and victim.character, *(member.choice.aim for member in roll.members[winner])]
    named = next((places[name] for name in names if name in places), None)
    heavy = combat.victim_among([cliches[hit.cliche].current for hit in losers], named)
    losers[heavy] = victim or losers[heavy]
    gore = combat.gore_level(outcome.gore, cliches[losers[heavy].cliche].current, roll.options)
    hits = []
    for hit, loss in zip(losers, combat.losses(len(losers), heavy, outcome.blow.loss), strict=True):
        cliche = cliches[hit.cliche]
        lost = min(loss, cliche.current)
        act.set(cliche, Change.OUTCOME, current=cliche.current - lost)
        fighters = () if cliche.current else fighters_in(roll.plan.fight or 0)
        fighter = next((row for row in fighters if row.character_id == hit.character), None)
        if fighter:
            act.set(fighter, Change.OUTCOME, out=True)
            act.set(cliche, Change.ASIDE, felled=act.campaign.last_seq + 1)
        if fighter and (room := Room.objects.filter(foe=hit.character).first()):
            act.set(room, Change.OUTCOME, cleared=True)
        down = bool(
            fighter
            and fighter.fight.lethal
            and fate.imperil(act, fighter.character, Change.OUTCOME)
        )
        hits.append(replace(hit, lost=lost, left=cliche.current, out=bool(fighter), down=down))
    hits.insert(0, hits.pop(heavy))
    decided = any(hit.out for hit in hits) and not load_scene(act.campaign).going
    words = roll.gore_words if gore == roll.gore else ""
    if gore:
        words = words or random_tables.words_from(act.campaign, f"gore-{gore}")
    if gore and act.campaign.rules.gore_hampers and hits[0].left:
        victim_row = Character.objects.get(pk=hits[0].character)
        act.set(victim_row, Change.OUTCOME, penalty=max(victim_row.penalty, 1))
    return replace(roll, hits=tuple(hits), gore=gore, gore_words=words, decided=decided)
