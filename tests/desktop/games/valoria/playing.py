"""Playing Valoria by hand, from what the screen shows."""

from collections import Counter

from desktop.table.frame import Interaction
from engines.core.seats import Hands, Player, Seating
from engines.games.valoria.content.encounter import Encounter
from engines.games.valoria.game import VALORIA as GAME
from engines.matches.match import Match, Setup

ROAD, MARSH, BARROW, PASS = GAME.encounters()


def table_for(encounter, *names, hands=Hands.SHARED):
    """A name for each hero and then the GM. None is the AI."""
    roles = GAME.roles(encounter)
    players = [Player(name) if name else Player.of_level("adept") for name in names]
    by_role = {role.id: player for role, player in zip(roles, players, strict=True)}
    return Setup(GAME, encounter, Seating.arrange(roles, by_role, hands))


def duel(app, hero, card=None, **scene):
    """One hero, who goes first and holds the card, against a bandit that the same person plays."""
    encounter = Encounter.model_validate(
        {"name": "Duel", "party": [hero], "foes": ["Bandit"], **scene}
    )
    for seed in range(500):
        match = Match.begin(table_for(encounter, "You", "You"), seed)
        actor = match.state.board.actor
        if actor.id != "bandit" and (card is None or card in match.state.hand(actor.id)):
            return app.open(match)
    raise AssertionError("No seed deals that.")


def card_for(app, face):
    return next(
        key for key, piece in app.pieces.items() if getattr(piece.art, "face", None) == face
    )


def play_to_the_end(app, carry):
    """Drags the last card that can hurt a foe, and presses Space. Counts the curtains."""
    curtains = Counter()
    for _ in range(1500):
        if app.is_over:
            return curtains
        if app.is_curtained:
            assert not [p for p in app.pieces.values() if p.layer == 10 and hasattr(p.art, "face")]
            curtains[app.table.frame.status, app.table.overlay.name] += 1
            app.click("Show my cards")
            continue
        cards = [
            key
            for key, p in app.pieces.items()
            if p.interaction is Interaction.DRAG and p.layer == 10
        ]
        plates = [key for key in app.pieces if key.startswith("plate:")]
        drop_results = ((c, p, app.drop_result(c, p)) for c in cards[::-1] for p in plates)
        blows = (
            (c, p) for c, p, v in drop_results if v and ("wound" in v.tag or "damage" in v.tag)
        )
        if app.prompt.main.label == "Suggest" and (blow := next(blows, None)):
            carry(*blow)
        app.press("Space")
    raise AssertionError("The scene did not end.")
