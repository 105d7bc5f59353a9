"""The routes of the GM's dialog for foes, and of the GM's box."""

from tests.highdie.routes.route import GM, Route


def routes(game):
    ogre = {"foe": game.character("Ogre").pk}
    together = ("hit_foes", "hide_foes", "show_foes", "clear_foes")
    return {
        "foes_dialog": Route(GM),
        "box": Route(GM, post={"text": "2d6"}),
        "box_offers": Route(GM),
        **{name: Route(GM, post=ogre) for name in together},
    }
