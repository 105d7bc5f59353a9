from campaigns.signals import settings_changed, taken_back, undone
from characters.services import fate, presence

taken_back.connect(presence.while_undoing)
undone.connect(presence.after_undoing)
settings_changed.connect(fate.when_fate_comes_in)
