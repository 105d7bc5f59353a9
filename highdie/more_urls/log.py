from django.urls import path

from journal import log_page, search_page
from journal.session_files import session_file

table = [
    path("log/", log_page.logbook, name="log"),
    path("log/session-<int:pk>.md", session_file, {"ending": "md"}, name="session_markdown"),
    path("log/session-<int:pk>.csv", session_file, {"ending": "csv"}, name="session_csv"),
    path("search/", search_page.search, name="search"),
]
