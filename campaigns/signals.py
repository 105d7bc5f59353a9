"""How the apps above hear of a change. Each is sent inside the action, as `act`."""

from django.dispatch import Signal

# With `row` and its `old` name, when that name is one that a `[[link]]` can hold.
renamed = Signal()
# With `before`, a copy of the campaign as it was.
settings_changed = Signal()
# With the rules as they were `before`. What follows is carried by the entry about to be logged.
rules_changed = Signal()
# With the `entry` and its `changes`, once they are undone and before that is logged.
taken_back = Signal()
# With the same, once it is logged, for what needs an entry of its own.
undone = Signal()

# The one that is sent outside an action: with the `snapshot` and `viewer` of a player's `page`.
# Each receiver answers with panels, by name, that belong on every such page.
drawing_for_player = Signal()
