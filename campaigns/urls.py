from django.urls import path, re_path

from campaigns.views import accounts, campaigns, invites, random_tables, rules

# These are behind no door.
site_urlpatterns = [
    path("sign-in/", accounts.sign_in, name="sign_in"),
    path("sign-in/<slug:token>", accounts.sign_in_link, name="sign_in_link"),
    path("sign-out/", accounts.sign_out, name="sign_out"),
    path("password/", accounts.set_password, name="set_password"),
    path("join/<slug:token>", invites.join, name="join"),
    path("join/<slug:token>/again", invites.claim_seat, name="claim_seat"),
    re_path(r"^tv/?\Z", invites.tv, name="tv"),
    path("unlock/", accounts.unlock, name="unlock"),
    path("game-masters/", accounts.game_masters, name="game_masters"),
    path("game-masters/invite/", accounts.invite_gm, name="invite_gm"),
    path("game-masters/<int:pk>/link/", accounts.invite_gm_again, name="invite_gm_again"),
    path("game-masters/<int:pk>/shut-out/", accounts.shut_out_gm, name="shut_out_gm"),
]

urlpatterns = [
    path("invite/", invites.invite, name="invite"),
    path("invite/address/", invites.pick_address, name="pick_address"),
    path("invite/code/", invites.show_join_code, name="show_join_code"),
    path("invite/reset/", invites.reset_links, name="reset_links"),
    path("invite/help/", invites.connecting, name="connecting"),
    path("invite/tv/", invites.pair_tv, name="pair_tv"),
    path("invite/hand-over/", accounts.hand_over, name="hand_over"),
    path("players/<int:pk>/co-gm/", invites.set_co_gm, name="set_co_gm"),
    path("claims/<int:pk>/move/", invites.move_seat, name="move_seat"),
    path("claims/<int:pk>/refuse/", invites.refuse_claim, name="refuse_claim"),
    path("settings/", campaigns.settings, name="settings"),
    path("settings/edit/", campaigns.edit_campaign, name="edit_campaign"),
    path("tables/", random_tables.tables, name="tables"),
    path("tables/make/", random_tables.make_table, name="make_table"),
    path("tables/<slug:key>/", random_tables.table, name="table"),
    path("tables/<slug:key>/edit/", random_tables.edit_table, name="edit_table"),
    path("tables/<slug:key>/roll/", random_tables.roll_table, name="roll_table"),
    path("tables/<slug:key>/remove/", random_tables.remove_table, name="remove_table"),
    path("tables/<slug:key>/restore/", random_tables.restore_table, name="restore_table"),
    path("pause/", campaigns.pause, name="pause"),
    path("resume/", campaigns.resume, name="resume"),
    path("rules/", rules.rules, name="rules"),
    path("rules/change/<slug:name>/", rules.rules_editor, name="rules_editor"),
    path("rules/preview/", rules.preview_rules, name="preview_rules"),
    path("rules/save/", rules.save_rules, name="save_rules"),
    path("rules.toml", rules.rules_file, name="rules_file"),
    path("log/earlier/", campaigns.earlier, name="earlier"),
    path("log/remark/", campaigns.remark, name="remark"),
    path("new-table/", random_tables.import_table, name="import_table"),
    path("new-table/preview/", random_tables.preview_table, name="preview_table"),
    path("new-table/save/", random_tables.save_table, name="save_table"),
    path("tables/<slug:key>/csv/", random_tables.table_csv, name="table_csv"),
]
