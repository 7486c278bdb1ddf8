"""Playing Locus at the window, with the AI's choices made by a person's gestures."""

from collections import Counter

from desktop.games.locus.art.cards import CardFace
from desktop.games.locus.table.keys import ability_key
from desktop.table.keys import HAND, card_key
from engines.core.chance import Chance
from engines.core.seats import Hands, Player, Seating
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.game import LOCUS as GAME
from engines.games.locus.rules.moves import Add, Attack, Deflect, End, Lead, Play, Use
from engines.matches.match import Match, Setup
from tests.support.driver import KeysDriver

DUEL, _, THREE, _ = GAME.encounters()


def table_for(encounter, *people):
    players = [Player(name) if name else Player.of_level("adept") for name in people]
    roles = GAME.roles(encounter)
    return Setup(
        GAME,
        encounter,
        Seating.arrange(roles, {r.id: players[r.side] for r in roles}, Hands.PRIVATE),
    )


def match_at(table):
    """A match that starts from a table laid out by hand. Its decks are far from legal."""
    state = table.state
    state.chance = Chance(3)
    used = Counter(face for face in state.cards.faces if not state.board.matchup.cards[face].stats)
    decks = [dict(deck) | {"support": used, "scale": 20} for deck in state.board.matchup.decks]
    state.board.matchup = encounter = Encounter(name="Test", decks=decks)
    return Match(Setup(GAME, encounter, table.seating), 0, GAME.states.dump(state), [])


def hand(app):
    return {
        key: piece
        for key, piece in app.pieces.items()
        if isinstance(piece.art, CardFace) and piece.target == HAND
    }


def held(app, name):
    return next(key for key, piece in hand(app).items() if piece.art.card.name == name)


def lit_place(app, source):
    """The mat or the arena, whichever lights up. The keys go to no other."""
    places = (key for key in app.pieces if key.startswith("mat:"))
    results = ((key, app.drop_result(str(source), key)) for key in places)
    return next((key for key, r in results if r and r.is_legal and r.is_advertised), "arena")


def play_a_move(app, match):
    """The table's own proposals settle payment, and which allies fight."""
    view = match.view(match.decision.seat)
    move, position = GAME.agents["adept"](view, Chance(0)), match.position
    match move:
        case Lead(face):
            app.drag(lead := f"lead:{face}", lit_place(app, lead))
        case Play(card, terms):
            key = card_key(card.handle)
            app.drag(key, card_key(terms.target) if terms.target else lit_place(app, key))
        case Use(source, index, terms) if terms.target:
            app.drag(ability_key(source, index), card_key(terms.target))
        case Use(source, index):
            app.tap(ability_key(source, index))
        case Attack(target, character) if isinstance(app, KeysDriver):
            app.tap(card_key(character)).tap(card_key(target)).press("A")
        case Add(ally) if ally and isinstance(app, KeysDriver):
            app.tap(card_key(ally))
        case Attack(target, character):
            app.drag(card_key(character), card_key(target))
        case Add(ally):
            app.drag(card_key(ally), "arena") if ally else app.press(
                "X" if app.named("Pass") else "Space"
            )
        case Deflect(allies):
            for ally in allies:
                app.tap(card_key(ally))
            app.click_main() if allies else app.press("X")
        case End(discard) if view.board.interrupted is None:
            for card in discard if hand(app) else ():
                app.drag(card_key(card.handle), "discards")
            app.press("X")
        case _:
            app.click_main()
    if match.position == position and app.named("Cancel"):
        app.click_main()


def play_to_the_end(app, match):
    """Returns the round, the person and the question of each curtain.

    A kill in Enforcement hands the machine to the victim for a claim: its way back is not counted.
    """
    curtains = []
    for _ in range(2000):
        if app.is_over:
            return curtains
        if app.is_curtained:
            if not match.moves[-1].move.startswith("claim"):
                curtains.append(
                    (match.state.board.round, app.table.overlay.name, match.decision.question)
                )
            app.click("Show my cards")
        play_a_move(app, match)
    raise AssertionError(f"Stuck at: {app.prompt}")
