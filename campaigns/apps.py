from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        # Each app words its own events and connects its own receivers, in modules of these names.
        autodiscover_modules("presenters.log_lines", "receivers")
