"""The dice in hand, their odds and the buttons that roll them, for the choices made so far."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.models import Campaign
from campaigns.refusals import in_words
from campaigns.viewers import Viewer
from characters.queries.roster import CharacterState
from rolls.events.rolls import Roll
from rolls.presenters import odds
from rolls.queries import plans
from rolls.queries.hands import pick_up
from rolls.queries.plans import RollChoices
from rolls.queries.scene import Scene
from rulebook.dice import Pool, compared
from rulebook.marked_die import colour_of
from rulebook.refusal import Refusal


class Preview(NamedTuple):
    label: str
    who: CharacterState | None = None
    cliche: int | None = None
    rare: int = 0  # how many of the choices kept out of the way are on
    unfolded: bool = False  # they are drawn only while they are in use
    call: int | None = None
    pool: Pool = ()
    about: str = ""
    odds: int | None = None
    duel: int | None = None
    chaos: tuple[int, str] | None = None  # the chances of a Mishap and of Doom
    borrows: bool = False
    lends: bool = False
    colour: str = ""  # a marked die's
    aims: tuple[CharacterState, ...] = ()
    offers_real: bool = False


def blank_preview(campaign: Campaign, about: str = "") -> Preview:
    rules = campaign.rules
    return Preview(
        _("Roll"),
        about=about,
        colour=colour_of(rules),
        borrows=rules.side_pumping,
        lends=rules.lent_dice,
    )


def preview_of(
    scene: Scene, viewer: Viewer, choices: RollChoices, unfolded: bool = False
) -> Preview:
    shown = blank_preview(scene.campaign)
    try:
        who = choices.who(scene, viewer)
        choice, call = choices.choice(who), choices.call_answered(scene, viewer, who)
        rare = len(choices.more.get(who.pk, ())) + len(choice.borrowed)
        rare += choices.secret + choices.harmless + choices.lent
        shown = shown._replace(
            who=who,
            cliche=choice.cliche,
            rare=rare,
            unfolded=bool(rare or choice.aim or unfolded),
            call=call.pk if call else None,
        )
        if call:
            plan = choices.lending(plans.answering(scene, call, who), viewer)
        else:
            plan = choices.new_plan(scene, viewer, who, wait=False)
        roll = pick_up(scene, plans.committed(scene, plan, who, choice, real=False), who.pk)
    except Refusal as refusal:
        return shown._replace(about=in_words(refusal))
    return _with_dice(shown, scene, viewer, roll, who)


def _with_dice(
    shown: Preview, scene: Scene, viewer: Viewer, roll: Roll, who: CharacterState
) -> Preview:
    campaign, plan = scene.campaign, roll.plan
    side = plan.side_of(who.pk) or 0
    owner = [member.character for member in roll.members[side]].index(who.pk)
    pool = tuple(die for die in roll.sides[side].dice if die.owner == owner)
    others = [scene.who(m.character) for m in roll.everyone() if plan.side_of(m.character) != side]
    hidden = any(scene.who(member.character).hidden for member in roll.everyone())
    told = viewer.is_gm or (campaign.shows_odds and not hidden)
    chance = odds.chance_for(roll, side) if told or plan.difficulty else None
    target = _(roll.rules.reader.target) % {"difficulty": plan.difficulty}
    hand = roll.members[side][owner].hand
    if plan.difficulty and chance == 0:
        about = _("These dice cannot reach %s.") % target
    elif plan.difficulty:
        about = target
    elif hand.helps:
        about = _("only sixes count")
    elif hand.doubled:
        about = _("leading, with double dice")
    elif any(member.hand.helps for member in roll.members[side]):
        about = _("leading your team")
    elif not others:
        about = _("against a task of (%s)") % plan.teams[1].dice
    elif plan.pooled:
        about = _("with your whole side")
    else:
        about = _("against %s") % others[0].shown_to(viewer).name
    duel = None
    if viewer.is_gm and others and not (plan.pooled or plan.harmless or any(roll.casters())):
        duel = odds.duel(roll.rules, *((m.hand.current, m.hand.sides) for m in roll.everyone()))
        duel = duel if duel is None or side == 0 else 1 - duel
    aimed = roll.rules.has_heavy_hits and not roll.rules.has_leaders
    aims = others if aimed and plan.pooled and len(others) > 1 else []
    casting = any(die.explodes for die in pool)
    real = plan.teams[side].real
    return shown._replace(
        label=_label(pool, real, campaign.rules.one_die),
        pool=pool,
        about=about,
        odds=odds.percent(chance) if told and chance is not None else None,
        duel=None if duel is None else odds.percent(duel),
        chaos=odds.chaos(len(pool)) if casting and (viewer.is_gm or campaign.shows_odds) else None,
        aims=tuple(other.shown_to(viewer) for other in aims),
        offers_real=campaign.real_dice and not real,
    )


def _label(pool: Pool, real: bool, one_die: bool) -> str:
    dice = compared(pool)
    if not dice:
        return _("Roll no dice")
    if len(dice) == 1 and one_die:
        return (_("Roll a real d%s") if real else _("Roll a d%s")) % dice[0].sides
    if real:
        return ngettext("Roll %s real die", "Roll %s real dice", len(dice)) % len(dice)
    return ngettext("Roll %s die", "Roll %s dice", len(dice)) % len(dice)
