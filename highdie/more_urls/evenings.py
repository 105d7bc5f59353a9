from django.urls import URLPattern, path

from journal import fairness, home, recap_page

table: list[URLPattern] = [
    path("home/", home.campaign_home, name="campaign_home"),
    path("dice/", fairness.fairness, name="fairness"),
    path("sessions/<int:pk>/", recap_page.recap, name="recap"),
    path("sessions/<int:pk>/edit/", recap_page.edit_recap, name="edit_recap"),
    path("sessions/<int:pk>/share/", recap_page.share_recap, name="share_recap"),
    path("sessions/<int:pk>/draft/", recap_page.draft_recap, name="draft_recap"),
]
