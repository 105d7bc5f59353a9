"""The icons that a Cliché may have, each with the Cliché that a child gets by choosing it.

A key is stored for good. It names a drawing in ink in `data/icons/`, and the same in colour in
`static/vendor/fluent-emoji/`.
"""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

ICONS = {
    "dragon": _("Dragon with Hiccups"),
    "unicorn": _("Muddy-Puddle Unicorn"),
    "dinosaur": _("Tiptoeing Dinosaur"),
    "robot": _("Ticklish Robot"),
    "wizard": _("Back-to-Front Wizard"),
    "princess": _("Tree-Climbing Princess"),
    "pirate": _("Very Polite Pirate"),
    "superhero": _("Superhero in Pyjamas"),
    "mermaid": _("Bathtub Mermaid"),
    "ninja": _("Ninja in Squeaky Shoes"),
    "shield": _("Knight Who Goes First"),
    "ghost": _("Peekaboo Ghost"),
    "cat": _("Cat Who Fits Anywhere"),
    "dog": _("Sausage Detective Dog"),
    "lion": _("Lion with No Indoor Voice"),
    "rabbit": _("Rabbit Who Hears Everything"),
    "fox": _("Fox with a Spare Plan"),
    "frog": _("Moon-Jumping Frog"),
    "monkey": _("Upside-Down Monkey"),
    "elephant": _("Piggyback Elephant"),
    "owl": _("Owl Who Asks Why"),
    "bird": _("Bird Who Knows a Shortcut"),
    "shark": _("Smiling Shark Lifeguard"),
    "ladybird": _("Boss of All the Bugs"),
    "snail": _("Snail in a Hurry"),
    "rocket": _("Home-by-Teatime Astronaut"),
    "fire-engine": _("Nee-Naw Firefighter"),
    "ball": _("Over-the-Roof Footballer"),
    "cake": _("Emergency Cake Baker"),
    "guitar": _("Bedtime Rock Star"),
    "paints": _("Painter of Real Doors"),
    "hammer": _("Bang-It-Better Builder"),
    "storm": _("Thunderstorm Tamer"),
    "broom": _("Broomstick Stunt Pilot"),
    "plaster": _("Doctor of Bumped Knees"),
    "letter": _("Postie to the Giants"),
}


def icon_choices() -> list[tuple[str, str]]:
    return [(key, gettext(cliche)) for key, cliche in ICONS.items()]
