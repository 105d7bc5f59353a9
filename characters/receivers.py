from campaigns.signals import rules_changed, taken_back, undone
from characters.services import budgets, counters, fate, presence

taken_back.connect(presence.while_undoing)
undone.connect(presence.after_undoing)
rules_changed.connect(fate.when_fate_comes_in)
undone.connect(fate.when_rules_are_put_back)
rules_changed.connect(counters.follow_new_starts)
rules_changed.connect(budgets.warn_of_overspending)
