"""Rolling dice typed in notation."""

from campaigns import randomness
from campaigns.services.actions import Action
from rolls.events.free_rolls import DiceRolled
from rolls.services.rolling import ready_to_roll
from rulebook.notation import Notation, roll_notation


def free_roll(act: Action, dice: Notation, secret: bool) -> None:
    secret = secret and act.viewer.is_gm
    ready_to_roll(act, secret=secret)
    rolled = roll_notation(dice, randomness.face)
    event = DiceRolled(dice.text, dice.target, rolled.dice, rolled.total, rolled.passed)
    act.log(event, secret=secret)
