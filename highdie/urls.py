from django.urls import include, path, register_converter

import campaigns.urls
import characters.urls
import dungeons.urls
import journal.urls
import rolls.urls
from campaigns.views.access import DoorConverter
from highdie.views import archives, errors, home

register_converter(DoorConverter, "door")

behind_a_door = [
    *rolls.urls.urlpatterns,  # first, as patterns are tried in order
    *journal.urls.urlpatterns,
    *dungeons.urls.urlpatterns,
    *characters.urls.urlpatterns,
    *campaigns.urls.urlpatterns,
    path("export/", archives.export_campaign, name="export_campaign"),
    path("remove/", home.remove_campaign, name="remove_campaign"),
]

urlpatterns = [
    path("<door:door>/", include(behind_a_door)),
    path("", home.home, name="home"),
    path("campaigns/", home.make_campaign, name="make_campaign"),
    path("campaigns/demo/", home.make_demo, name="make_demo"),
    path("campaigns/import/", archives.import_campaign, name="import_campaign"),
    path("campaigns/<int:pk>/restore/", home.restore_campaign, name="restore_campaign"),
    *campaigns.urls.site_urlpatterns,
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
