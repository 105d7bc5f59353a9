from campaigns.models.access import *  # noqa: F403
from campaigns.models.campaign import *  # noqa: F403
