"""What a gory hit looks like, from 1 to 7."""

from django.utils.translation import gettext_lazy as _

from rolls import chance

_LINES = {
    1: [
        _("The breath goes out of them like a trodden bellows."),
        _("They sit down hard, and briefly forget what the argument was about."),
        _("A rap on the knuckles sends whatever they held skittering away."),
        _("That will be purple by supper and yellow by Sunday."),
    ],
    2: [
        _("A shoulder leaves its socket with the sound of a drawn cork."),
        _("One leg goes to sleep and will not be woken."),
        _("The parry works. The weapon that made it is now two weapons, both useless."),
        _("Three fingers point in new directions."),
    ],
    3: [
        _("Teeth rattle across the floor like a thrown handful of dice."),
        _("A forearm gains a second elbow."),
        _("The cut is deep enough to post a letter in."),
        _("Ribs crack one after another, and every breath counts them again."),
    ],
    4: [
        _("Blood leaves in time with their pulse, and reaches the far wall."),
        _("Something gives in the spine. Their feet are very far away."),
        _("An eye is gone, and the other cannot stop looking for it."),
        _("Hardly a mark outside. Inside, they are filling up."),
    ],
    5: [
        _("A hand lands some way off, still holding on."),
        _("The boot stays where it stood, with the foot in it."),
        _("Something soft bursts under the ribs, and they taste it."),
        _("They use both arms to keep their belly's contents indoors."),
    ],
    6: [
        _("The arm comes away at the shoulder, sleeve and all."),
        _("A leg goes one way, and its owner topples the other."),
        _("The stroke enters at one hip and leaves by the other."),
    ],
    7: [
        _("It is raining, indoors, and the rain is warm."),
        _("There will be no need for a coffin. A bucket, perhaps, and a mop."),
        _("Everyone within five paces takes some of them home."),
    ],
}


def gore_words(level: int) -> str:
    return str(chance.pick(_LINES[level])) if level else ""
