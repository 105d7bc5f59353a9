from django.urls import include, path, register_converter

import campaigns.urls
import characters.urls
import dungeons.urls
import journal.urls
import rolls.urls
from campaigns.access import DoorConverter
from highdie import home, problems
from highdie.archive import pages as archive

register_converter(DoorConverter, "door")

table = [
    *rolls.urls.table,  # first, as patterns are tried in order
    *journal.urls.table,
    *dungeons.urls.table,
    *characters.urls.table,
    *campaigns.urls.table,
    path("export/", archive.export_campaign, name="export_campaign"),
    path("remove/", home.remove_campaign, name="remove_campaign"),
]

urlpatterns = [
    path("<door:door>/", include(table)),
    path("", home.home, name="home"),
    path("campaigns/", home.make_campaign, name="make_campaign"),
    path("campaigns/demo/", home.make_demo, name="make_demo"),
    path("campaigns/import/", archive.import_campaign, name="import_campaign"),
    path("campaigns/<int:pk>/restore/", home.restore_campaign, name="restore_campaign"),
    *campaigns.urls.site,
]

handler400 = problems.bad_request
handler403 = problems.forbidden
handler404 = problems.not_found
handler500 = problems.server_error
