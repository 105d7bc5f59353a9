from characters.queries import careers
from rulebook.origins import CLASSES, RACES
from tests.factories import CampaignFactory


def step(person, name, **how):
    person.does("take_step", step=name, **(how or {"roll": "on"}))
    return person.last_line()


def test_the_careers_that_ship_are_whole(grim):
    everything = careers.all_careers(grim.campaign)
    assert len(everything) == len({career.name for career in everything}) >= 64
    for career in everything:
        career.full_clean()
        exits, unknown = careers.exits_of(career, everything)
        assert all([career.flavour, career.skills, career.trappings, exits])
        assert unknown == []
    for calling in CLASSES:
        for race in RACES:
            assert sum(c.calling == calling and getattr(c, race) > 0 for c in everything) >= 8


def test_each_step_is_rolled_or_chosen_and_rolling_again_shows(grim, dice):
    ada = grim.player
    assert "“Race” first" in ada.is_refused("take_step", step="age", roll="young")
    dice("3", "6 6", "20 " * 10, "1 2 3")
    assert step(ada, "race") == "Race: Human | Ada rolled."
    assert step(ada, "race") == "Race: Elf | Ada rolled again."
    assert "Race: Elf" in grim.projector.reads("play").partition("Ada rolled again")[0]
    assert step(ada, "class", choice="academic") == "Class: Academic | Ada chose."
    assert step(ada, "age", roll="mature") == "Age: 200 | Ada rolled."
    caster = next(c for c in careers.on_offer(grim.campaign, "academic") if c.casts)
    step(ada, "career", choice=caster.key)
    step(ada, "school", choice="moss")
    assert "from 3 to 18" in ada.is_refused("take_step", step="crowns", choice="500")
    ada.does("finish_recruit", name="Fen")
    hero = grim.character("Fen")
    assert (hero.race, hero.age, hero.school, hero.purse, hero.fate_points) == (
        "elf",
        200,
        "moss",
        6,
        3,
    )
    assert list(hero.cliches.values_list("name", "rating")) == [(caster.name, 4)]
    assert (hero.skills, hero.trappings, hero.seat.name) == (caster.skills, caster.trappings, "Ada")


def test_a_latecomer_gets_a_hero_in_one_tap_from_the_careers_on_offer(grim):
    for career in careers.all_careers(grim.campaign):
        career.hidden = True
        career.save()
    assert "No career is on offer" in grim.other.is_refused("finish_recruit")
    grim.gm.does("make_career", name="Mudlark", calling="rogue")
    reply = grim.other.does("finish_recruit")
    hero = grim.cliche("Mudlark").character
    assert reply == {"goto": grim.other.url("play_as", hero)}
    assert (hero.age >= 16, 3 <= hero.purse <= 18, " " in hero.name) == (True, True, True)


def test_an_edit_stays_in_its_campaign_and_can_be_restored(grim):
    key, original = next(iter(careers.shipped_careers().items()))
    grim.gm.does("edit_career", key, field="name", was=original["name"], value="Mudlark")
    other = CampaignFactory(gm=grim.account, name="Other")
    assert [careers.find_career(c, key).name for c in (grim.campaign, other)] == [
        "Mudlark",
        original["name"],
    ]
    everything = careers.all_careers(grim.campaign)
    assert not any(careers.exits_of(career, everything)[1] for career in everything)
    grim.gm.does("restore_career", key)
    assert careers.find_career(grim.campaign, key).name == original["name"]


def test_a_career_changes_by_an_exit_or_the_gms_word_and_keeps_its_dice(grim):
    everything = [career for career in careers.all_careers(grim.campaign) if not career.casts]
    first = next(c for c in everything if careers.exits_of(c, everything)[0])
    second = careers.exits_of(first, everything)[0][0]
    cliche = grim.cliche("Ferryman")
    grim.gm.edit(cliche, "current", 2)
    assert "one of its exits" in grim.other.is_refused("change_career", grim.odo, career=first.key)
    assert grim.other.edit(cliche, "name", "Emperor").status_code == 422
    grim.gm.does("change_career", grim.odo, other=first.key)
    grim.other.does("change_career", grim.odo, career=second.key)
    cliche.refresh_from_db()
    assert (cliche.name, cliche.rating, cliche.current) == (second.name, 4, 2)
    assert grim.character("Odo").past_careers == f"Ferryman\n{first.name}"


def test_further_cliches_and_advancement_are_options(grim):
    assert "only Cliché" in grim.other.is_refused("add_cliche", grim.odo, cliche="Poet (1)")
    assert "switched off" in grim.gm.is_refused("end_adventure", adventure=1)
    grim.set(further_cliches=True, advancement=True)
    grim.other.does("add_cliche", grim.odo, cliche="Poet (1)")
    grim.gm.does("end_adventure", adventure=1)
