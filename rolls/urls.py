from django.urls import path

from rolls import box, rolling, screens, sessions

table = [
    path("", screens.play, name="play"),
    path("as/<int:pk>/", screens.play_as, name="play_as"),
    path("roll/", rolling.roll, name="roll"),
    path("roll/preview/", screens.preview, name="preview"),
    path("roll/free/", rolling.free_roll, name="free_roll"),
    path("cliches/<int:pk>/take-die/", rolling.take_die, name="take_die"),
    path("add/", box.add, name="add"),
    path("session/start/", sessions.start_session, name="start_session"),
    path("session/end/", sessions.end_session, name="end_session"),
]
