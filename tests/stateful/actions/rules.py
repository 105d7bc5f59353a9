"""Changing the rules, their options, and the tables and careers that they draw on."""

from campaigns.services import older_settings
from tests.stateful.actions.registry import action
from tests.stateful.actions.sheets import CAREERS
from tests.stateful.turn import edit, send

_OPTIONS = (
    "killing_blow gore gore_finisher fate fate advancement further_cliches shows_odds "
    "real_dice heroes_real foes_real"
)


@action("settings/edit/", 2)
def switch_rules(t):
    return edit("gm", t.campaign, "ruleset", t.word("darkworm no-pool warhammer warhammer"))


@action("settings/edit/", 4)
def switch_option(t):
    option = t.word(_OPTIONS)
    is_rule = option in older_settings.FIELDS
    now = (
        older_settings.value_of(t.campaign.rules, option)
        if is_rule
        else getattr(t.campaign, option)
    )
    return edit("gm", t.campaign, option, not now)


@action("settings/edit/")
def switch_family_table(t):
    return edit("gm", t.campaign, "family", not t.campaign.family and t.maybe(0.7))


@action("settings/edit/", 0.3)
def set_budget(t):
    return edit("gm", t.campaign, "budget", t.pick([6, 10, 30]))


@action("pause/", 0.2)
def pause(t):
    return send(t.seated())


@action("resume/", 60)
def resume(t):
    t.only_if(t.campaign.paused)
    return send("gm")


@action("invite/code/", 0.2)
def show_join_code(t):
    return send("gm", show=not t.campaign.shows_join_code)


@action("tables/make/", 0.4)
def make_table(t):
    return send("gm", name=t.secret("roll"), rows=f"{t.secret('roll')}\n2 x Bat (1)")


@action("new-table/save/", 0.2)
def import_table(t):
    return send("gm", text=f"1-5. {t.secret('roll')}\n6. Fish")


@action("tables/{}/edit/", 0.4)
def edit_table(t):
    table = t.any("randomtable")
    return edit("gm", table, *t.pick([("rows", t.secret("roll")), ("dice", "2d6")]), table.key)


@action("tables/{}/remove/", 0.3)
def remove_table(t):
    return send("gm", t.any("randomtable").key)


@action("tables/{}/restore/", 0.5)
def restore_table(t):
    return send("gm", t.pick(t.rows.all("randomtable", gone=True)).key)


@action("careers/make/", 0.2)
def make_career(t):
    return send("gm", name="Eel Wife", calling="rogue")


@action("new-careers/save/", 0.2)
def import_careers(t):
    return send("gm", text="Bog Reeve (Rogue)")


@action("careers/{}/edit/", 0.3)
def hide_career(t):
    return send("gm", t.word(CAREERS), field="hidden", value="True", was="False")


@action("careers/{}/restore/", 0.3)
def restore_career(t):
    return send("gm", t.word(CAREERS))
