from django.urls import path, re_path

from campaigns import logbook, options
from campaigns.doors import accounts, game_masters, handover, invite, pairing, seats
from campaigns.random_tables import pages, spreadsheets

site = [
    path("sign-in/", accounts.sign_in, name="sign_in"),
    path("sign-in/<slug:token>", accounts.sign_in_link, name="sign_in_link"),
    path("sign-out/", accounts.sign_out, name="sign_out"),
    path("password/", accounts.set_password, name="set_password"),
    path("join/<slug:token>", seats.join, name="join"),
    path("join/<slug:token>/again", seats.claim_seat, name="claim_seat"),
    re_path(r"^tv/?\Z", pairing.tv, name="tv"),
    path("unlock/", handover.unlock, name="unlock"),
    path("game-masters/", game_masters.game_masters, name="game_masters"),
    path("game-masters/invite/", game_masters.invite_gm, name="invite_gm"),
    path("game-masters/<int:pk>/link/", game_masters.invite_gm_again, name="invite_gm_again"),
    path("game-masters/<int:pk>/shut-out/", game_masters.shut_out_gm, name="shut_out_gm"),
]

table = [
    path("invite/", invite.invite, name="invite"),
    path("invite/address/", invite.pick_address, name="pick_address"),
    path("invite/code/", invite.show_join_code, name="show_join_code"),
    path("invite/reset/", invite.reset_links, name="reset_links"),
    path("invite/help/", invite.connecting, name="connecting"),
    path("invite/tv/", pairing.pair_tv, name="pair_tv"),
    path("invite/hand-over/", handover.hand_over, name="hand_over"),
    path("players/<int:pk>/co-gm/", seats.set_co_gm, name="set_co_gm"),
    path("claims/<int:pk>/move/", seats.move_seat, name="move_seat"),
    path("claims/<int:pk>/refuse/", seats.refuse_claim, name="refuse_claim"),
    path("settings/", options.settings, name="settings"),
    path("settings/edit/", options.edit_campaign, name="edit_campaign"),
    path("tables/", pages.tables, name="tables"),
    path("tables/make/", pages.make_table, name="make_table"),
    path("tables/<slug:key>/", pages.one_table, name="table"),
    path("tables/<slug:key>/edit/", pages.edit_table, name="edit_table"),
    path("tables/<slug:key>/roll/", pages.roll_table, name="roll_table"),
    path("tables/<slug:key>/remove/", pages.remove_table, name="remove_table"),
    path("tables/<slug:key>/restore/", pages.restore_table, name="restore_table"),
    path("pause/", options.pause, name="pause"),
    path("resume/", options.resume, name="resume"),
    path("rules/", options.rules, name="rules"),
    path("log/earlier/", logbook.earlier, name="earlier"),
    path("log/remark/", logbook.remark, name="remark"),
    path("new-table/", spreadsheets.import_table, name="import_table"),
    path("new-table/preview/", spreadsheets.preview_table, name="preview_table"),
    path("new-table/save/", spreadsheets.save_table, name="save_table"),
    path("tables/<slug:key>/csv/", spreadsheets.table_csv, name="table_csv"),
]
