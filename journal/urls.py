from django.urls import path

from journal import views

urlpatterns = [
    path("session/end/", views.end_session, name="end_session"),
    path("home/", views.campaign_home, name="campaign_home"),
    path("dice/", views.fairness, name="fairness"),
    path("sessions/<int:pk>/", views.recap, name="recap"),
    path("sessions/<int:pk>/edit/", views.edit_recap, name="edit_recap"),
    path("sessions/<int:pk>/share/", views.share_recap, name="share_recap"),
    path("sessions/<int:pk>/draft/", views.redraft_recap, name="draft_recap"),
    path("log/", views.log, name="log"),
    path(
        "log/session-<int:pk>.md", views.download_session, {"ending": "md"}, name="session_markdown"
    ),
    path("log/session-<int:pk>.csv", views.download_session, {"ending": "csv"}, name="session_csv"),
    path("search/", views.search, name="search"),
    path("box/", views.box, name="box"),
    path("box/offers/", views.box_offers, name="box_offers"),
    path("notes/", views.note_list, name="notes"),
    path("notes/new/", views.make_note, name="make_note"),
    path("notes/<int:pk>/", views.note, name="note"),
    path("notes/<int:pk>/edit/", views.edit_note, name="edit_note"),
    path("notes/<int:pk>/picture/", views.note_picture, name="note_picture"),
    path("notes/<int:pk>/picture/set/", views.set_note_picture, name="set_note_picture"),
    path("notes/<int:pk>/picture/remove/", views.remove_note_picture, name="remove_note_picture"),
    path("notes/<int:pk>/show/", views.show_note, name="show_note"),
    path("notes/<int:pk>/take-down/", views.take_down_note, name="take_down_note"),
    path("notes/<int:pk>/remove/", views.remove_note, name="remove_note"),
    path("removed/", views.removed_list, name="removed"),
    path("removed/<slug:kind>/<int:pk>/", views.bring_back, name="bring_back"),
]
