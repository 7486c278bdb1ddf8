"""Playing Virtue-Walker by hand, from what the screen shows."""

from collections import Counter

from desktop.games.virtue_walker.art.cards import CardFace
from desktop.table.keys import DISCARDS, HAND
from engines.core.seats import Hands, Player, Seating
from engines.games.virtue_walker.game import VIRTUE_WALKER as GAME
from engines.matches.match import Setup

BRIDGE, DUEL, HEARING, TOWER, BARROW, GATE = GAME.encounters()


def table_for(encounter, *names, hands=Hands.SHARED, level="adept"):
    """A name for each hero and then the Dealer. None is the AI."""
    roles = GAME.roles(encounter)
    players = [Player(name) if name else Player.of_level(level) for name in names]
    by_role = dict(zip((role.id for role in roles), players, strict=True))
    return Setup(GAME, encounter, Seating.arrange(roles, by_role, hands))


def hand(app):
    return [key for key, piece in app.pieces.items() if piece.target == HAND and key != "hand"]


def faces_in_hand(app):
    return [app.pieces[key].art.face for key in hand(app)]


def secret_faces(app):
    """Cards that are face up on the screen, other than the discards."""
    pieces = app.pieces.values()
    return [p for p in pieces if isinstance(p.art, CardFace) and p.target != DISCARDS]


def selected(app):
    return next(p.key.who for p in app.pieces.values() if getattr(p.art, "is_selected", False))


def fill_tray(app, carry):
    tray = f"tray:{selected(app)}"
    while not app.prompt.main.is_ready:
        drop_results = ((key, app.drop_result(key, tray)) for key in hand(app))
        carry(next(key for key, drop_result in drop_results if drop_result.is_legal), tray)


def play_to_the_end(app, carry, press_main):
    """Returns how many curtains each person met in each round."""
    curtains = Counter()
    for _ in range(3000):
        frame = app.table.frame
        if app.is_over:
            return curtains
        if app.is_curtained:
            assert not secret_faces(app)
            curtains[frame.status, app.table.overlay.name] += 1
            app.click("Show my cards")
            continue
        if frame.phase == "Offer":
            fill_tray(app, carry)
        elif app.prompt.main.label == "Engage":
            source = f"plate:{selected(app)}"
            standing = [
                k for k, p in app.pieces.items() if k.startswith("plate:") and not p.art.status
            ]
            drop_results = ((key, app.drop_result(source, key)) for key in standing)
            carry(
                source,
                next(
                    key
                    for key, drop_result in drop_results
                    if drop_result and "engages" in drop_result.tag
                ),
            )
        press_main()
    raise AssertionError("The game did not end.")


def fill_trays(app):
    """By Suggest, with no mulligan."""
    app.press("S")
    return app.press("K", "S") if app.prompt.main.label.startswith("Redraw") else app
