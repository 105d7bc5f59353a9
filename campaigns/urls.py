from django.urls import path

from campaigns import accounts, hosting, logbook, options, seats, table_files, table_pages

site = [
    path("sign-in/", accounts.sign_in, name="sign_in"),
    path("sign-in/<slug:token>", accounts.sign_in_link, name="sign_in_link"),
    path("sign-out/", accounts.sign_out, name="sign_out"),
    path("password/", accounts.set_password, name="set_password"),
    path("join/<slug:token>", seats.join, name="join"),
]

table = [
    path("invite/", hosting.invite, name="invite"),
    path("invite/address/", hosting.pick_address, name="pick_address"),
    path("invite/code/", hosting.show_join_code, name="show_join_code"),
    path("invite/reset/", hosting.reset_links, name="reset_links"),
    path("settings/", options.settings, name="settings"),
    path("settings/edit/", options.edit_campaign, name="edit_campaign"),
    path("tables/", table_pages.tables, name="tables"),
    path("tables/make/", table_pages.make_table, name="make_table"),
    path("tables/<slug:key>/", table_pages.one_table, name="table"),
    path("tables/<slug:key>/edit/", table_pages.edit_table, name="edit_table"),
    path("tables/<slug:key>/roll/", table_pages.roll_table, name="roll_table"),
    path("tables/<slug:key>/remove/", table_pages.remove_table, name="remove_table"),
    path("tables/<slug:key>/restore/", table_pages.restore_table, name="restore_table"),
    path("pause/", options.pause, name="pause"),
    path("resume/", options.resume, name="resume"),
    path("rules/", options.rules, name="rules"),
    path("log/earlier/", logbook.earlier, name="earlier"),
    path("log/remark/", logbook.remark, name="remark"),
    path("new-table/", table_files.import_table, name="import_table"),
    path("new-table/preview/", table_files.preview_table, name="preview_table"),
    path("new-table/save/", table_files.save_table, name="save_table"),
    path("tables/<slug:key>/csv/", table_files.table_csv, name="table_csv"),
]
