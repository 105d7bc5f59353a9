from django.urls import path

from journal import fairness, home, log_page, note_pages, notes, recap_page, removed, search_page
from journal.session_files import session_file

table = [
    path("home/", home.campaign_home, name="campaign_home"),
    path("dice/", fairness.fairness, name="fairness"),
    path("sessions/<int:pk>/", recap_page.recap, name="recap"),
    path("sessions/<int:pk>/edit/", recap_page.edit_recap, name="edit_recap"),
    path("sessions/<int:pk>/share/", recap_page.share_recap, name="share_recap"),
    path("sessions/<int:pk>/draft/", recap_page.draft_recap, name="draft_recap"),
    path("log/", log_page.logbook, name="log"),
    path("log/session-<int:pk>.md", session_file, {"ending": "md"}, name="session_markdown"),
    path("log/session-<int:pk>.csv", session_file, {"ending": "csv"}, name="session_csv"),
    path("search/", search_page.search, name="search"),
    path("notes/", note_pages.notes, name="notes"),
    path("notes/new/", notes.make_note, name="make_note"),
    path("notes/<int:pk>/", note_pages.note, name="note"),
    path("notes/<int:pk>/edit/", notes.edit_note, name="edit_note"),
    path("notes/<int:pk>/picture/", note_pages.note_picture, name="note_picture"),
    path("notes/<int:pk>/picture/set/", notes.set_note_picture, name="set_note_picture"),
    path("notes/<int:pk>/picture/remove/", notes.remove_note_picture, name="remove_note_picture"),
    path("notes/<int:pk>/show/", notes.show_note, name="show_note"),
    path("notes/<int:pk>/take-down/", notes.take_down_note, name="take_down_note"),
    path("notes/<int:pk>/remove/", notes.remove_note, name="remove_note"),
    path("removed/", removed.removed, name="removed"),
    path("removed/<slug:kind>/<int:pk>/", removed.bring_back, name="bring_back"),
]
