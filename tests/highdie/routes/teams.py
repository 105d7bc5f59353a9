"""The routes of teams with a leader, and of lent dice."""

from unittest.mock import patch

from tests.highdie.routes.route import GM, OWNER, Route


def _team_loses(game):
    """Una leads Odo against a Troll, and the round is lost. Gives its number in the log."""
    game.gm.does("call_off", game.call().pk)
    game.gm.does("end_fight")
    troll = game.add_foe("Troll (9)")
    game.gm.edit(game.cliche("Ranger"), "rating", 5)
    sides = {game.una.pk: 0, game.odo.pk: 0, troll.pk: 1}
    game.gm.does("set_sides", **{f"side-{pk}": side for pk, side in sides.items()})
    with patch("campaigns.randomness.face", return_value=2):
        game.gm.does("roll", **game.choice("Ranger", "sides"))
    return game.last_seq()


def routes(game):
    una, seq = game.una, game.last_seq()

    def route(allowed, args, post):
        """`args` gives them for the team's round, which takes the place of the usual fight."""
        return Route(allowed, args(seq), post, rules="risus", stage=lambda: args(_team_loses(game)))

    return {
        "set_lent": Route(GM, post={"lent": "on"}, rules="risus"),
        "loss_dialog": route(OWNER, lambda seq: [seq], None),
        "take_loss": route(OWNER, lambda seq: [seq, game.odo], {}),
        "mark_inappropriate": route(GM, lambda seq: [seq], {f"inappropriate-{una.pk}": "on"}),
        "disband": route(OWNER, lambda seq: [una], {}),
        "drop_out": route(OWNER, lambda seq: [una], {}),
    }
