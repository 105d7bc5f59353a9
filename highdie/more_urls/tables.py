from django.urls import URLPattern, path

from campaigns import table_files
from characters import career_files

table: list[URLPattern] = [
    path("new-table/", table_files.import_table, name="import_table"),
    path("new-table/preview/", table_files.preview_table, name="preview_table"),
    path("new-table/save/", table_files.save_table, name="save_table"),
    path("tables/<slug:key>/csv/", table_files.table_csv, name="table_csv"),
    path("new-careers/", career_files.import_careers, name="import_careers"),
    path("new-careers/preview/", career_files.preview_careers, name="preview_careers"),
    path("new-careers/save/", career_files.save_careers, name="save_careers"),
    path("careers.csv", career_files.careers_csv, name="careers_csv"),
]
