"""The Darkworm Colt demo, for a family."""

from django.utils.translation import gettext as _

from campaigns.actions import Action
from characters.making import Draft, add_gear, make_hero
from dungeons.keytext import Key, read_key
from rulebook.cliches import Rated


def _heroes() -> list[tuple[Draft, str, str]]:
    """Each with the tools of their Primary, and a piece of gear."""
    return [
        (
            Draft(
                _("Tansy Quill"),
                [Rated(_("Rooftop Postie"), 4), Rated(_("Champion Eavesdropper"), 3)],
                specialty=_("Impossible jumps"),
                sidekicks={_("Stamp"): [Rated(_("Bossy Pigeon"), 2)]},
                lucky_shots=3,
                description=_("Has never lost a letter, and has read only a few."),
            ),
            _("Satchel, chalk, soft boots"),
            _("Grappling Umbrella"),
        ),
        (
            Draft(
                _("Sir Dumpling"),
                [
                    Rated(_("Very Small Knight"), 4),
                    Rated(_("Maker of Stirring Speeches"), 3),
                    Rated(_("Picnic Expert"), 2),
                ],
                specialty=_("Guarding a friend"),
                rerolls=3,
                description=_("Expects to grow into the armour any day now."),
            ),
            _("Roomy armour, short sword"),
            _("Saucepan-Lid Shield"),
        ),
        (
            Draft(
                _("Marigold Soot"),
                [
                    Rated(_("Half-Trained Weather Witch"), 4),
                    Rated(_("Friend to Creepy-Crawlies"), 3),
                    Rated(_("Chimney Sweep"), 2),
                ],
                specialty=_("Indoor fog"),
                lucky_shots=3,
                description=_("Left school before the lesson on making it stop."),
            ),
            _("Weathervane wand, wet hat"),
            _("Jar of Spare Thunder"),
        ),
        (
            Draft(
                _("Bosun Grubb"),
                [
                    Rated(_("Retired Pirate Granny"), 4),
                    Rated(_("Mender of Anything"), 3),
                    Rated(_("Shameless Card Cheat"), 2),
                    Rated(_("Lullaby Singer"), 1),
                ],
                specialty=_("A terrifying stare"),
                description=_(
                    "Buried her treasure somewhere safe, and is sure it will come to her."
                ),
            ),
            _("Cutlass, knitting, peppermints"),
            _("Endless Ball of Twine"),
        ),
    ]


def _dungeon() -> str:
    return _("""# The Tower That Lost Tuesday
Cranky Clockwork Tower (3)
It has been Monday for nine days. The baker is out of flour and nobody has had a birthday. \
Someone at the top of the clock tower has jammed the great calendar wheel.

1. Doorstep of the Suspicious Goose (2)
She wants to see an invitation, and cannot read.
2. Staircase That Counts Back (3)
Each step calls out its number, wrongly. It flattens into a slide if anyone corrects it rudely.
3. Cuckoos' Break Room (3)
Twelve wooden cuckoos are on strike. For one kind word about their singing they tell who went up.
4. Lost Property
Uses the tower's Cliché. Shelves of mislaid minutes; open a jar and the last minute happens again.
5. Hall of Swinging Pendulums (4)
They swing in time to any tune. A slow song makes the crossing easy.
6. Nest of the Oil-Drinking Moths (2)
Plump, slippery and sorry. They are sleeping on the key to the attic.
7. Attic of the Anxious Dragon (5)
Fennel has a flying test on Tuesday, so she is sitting on it. She needs a lesson more than a fight.
""")


def fill(act: Action) -> Key:
    act.set_unlogged(act.campaign, name=_("A Week of Mondays"))
    for draft, tools, gear in _heroes():
        hero = make_hero(act, draft)
        act.set(hero.cliches.all()[0], tools=tools)
        add_gear(act, hero, gear, 1)
    return read_key(_dungeon())
