def test_a_stale_builder_is_told_to_load_again_before_its_draft_is_judged(grim):
    assert "Load the page again" in grim.player.is_refused("make_hero", name="Bree")
