"""Playing T13 at the window, with the adept's choices made by a person's gestures."""

from desktop.games.t13.table import keys
from desktop.games.t13.table.combatant_pieces import stacks
from desktop.table.keys import DECK, card_key, plate_key
from engines.core.chance import Chance
from engines.core.seats import Player, Seating
from engines.games.t13.game import T13 as GAME
from engines.games.t13.rules.moves import Lock, Plain, Play, Purpose, Soak, Use, Worsen
from engines.games.t13.rules.state import pool_of
from engines.matches.match import Match, Setup


def match_for(encounter, *people, seed=0):
    players = [Player(name) if name else Player.of_level("adept") for name in people]
    return Match.begin(
        Setup(GAME, encounter, Seating.by_side(GAME.roles(encounter), players)), seed
    )


def match_at(table):
    return Match(table.setup, 0, GAME.states.dump(table.state), [])


def held(match, faces, who=None):
    """The keys of these cards in a pool."""
    pile = match.state.cards.face_up(pool_of(who or match.decision.character))
    left = list(zip(pile.faces, pile.handles, strict=True))
    chosen = [left.pop([f for f, _ in left].index(face)) for face in faces]
    return [str(card_key(handle)) for _, handle in chosen]


def _place(play, fighter):
    match play.purpose:
        case Purpose.PREPARE:
            return keys.PREPARE
        case Purpose.DEFEND:
            return keys.ACTIVE_GATE
        case Purpose.STUNT:
            return keys.stage_key(fighter.progress.stage)
        case Purpose.FREE:
            return keys.snare_key(play.targets[0], 0)
    return plate_key(play.targets[0])


def play_a_move(app, match):
    """The table's own proposals settle discards and soaks, and nothing is bought off."""
    view, position = match.view(match.decision.seat), match.position
    me = view.board.decider
    match move := GAME.agents["adept"](view, Chance(0)):
        case Play():
            for card in held(match, move.faces):
                app.drag(card, _place(move, me))
        case Use(annex, for_cards):
            if for_cards:
                app.click("On cards")
            app.tap(keys.annex_key(me.id, annex))
        case Lock(annex):
            app.tap(keys.annex_key(me.id, annex))
        case Worsen(wound):
            first = next(first for first, ats in stacks(me.wounds).items() if wound in ats)
            app.tap(keys.wound_key(me.id, first))
        case Plain.DRAW:
            app.tap(DECK)
        case Plain.PASS | Soak(()):
            app.press("X")
        case Plain.ROLL:
            app.press("R")
    if match.position == position:
        app.click_main()
    assert match.position > position, f"{move} could not be made: {app.prompt}"


def play_to_the_end(app, match):
    """Returns how many curtains were lifted."""
    curtains = 0
    while not app.is_over:
        if app.is_curtained:
            curtains += 1
            app.click("Show my cards")
        play_a_move(app, match)
    return curtains
