"""Playing WildCard at the window, with the AI's choices made by a person's gestures."""

from desktop.games.wildcard.art.cards import CardFace, WoundCard
from desktop.table.keys import HAND
from engines.core.chance import Chance
from engines.core.seats import Hands
from engines.games.wildcard.content.vocabulary import WOUND
from engines.games.wildcard.rules.moves import Attempt, Discard, GoFirst, Pass, Play, PushThrough
from engines.matches.match import Match, Setup
from tests.engines.games.wildcard.tables import GAME, seating_for

FERRY, MASQUE, FEN, WYRM, BARROWS = GAME.encounters()


def match_of(encounter, *people, hands=Hands.SHARED, seed=0):
    return Match.begin(Setup(GAME, encounter, seating_for(encounter, *people, hands=hands)), seed)


def hand(app):
    """The face of each card that is face up in the hand, by its key."""
    return {
        key: WOUND if isinstance(piece.art, WoundCard) else piece.art.card.face
        for key, piece in app.pieces.items()
        if isinstance(piece.art, CardFace | WoundCard) and piece.target == HAND
    }


def held(app, face):
    return next(key for key, each in hand(app).items() if each == face)


def lay_out(app, view, move, carry):
    """`carry` takes a piece to a place, by mouse or by keys."""
    match move:
        case Play(parts):
            for card, target, zone in parts:
                source = held(app, card) if card else f"token:{view.board.actor}"
                carry(source, f"plate:{target}" if target else f"zone:{zone - 1}")
        case Pass(cards):
            for card in cards:
                carry(held(app, card), "discards")
        case PushThrough():
            carry(held(app, WOUND), "discards")
        case Discard(cards):
            for card in cards:
                carry(held(app, card), "tray")
        case Attempt(emotion, skill, challenge):
            app.tap(f"challenge:{challenge}").click(emotion.title())
            app.click(view.board.setting.skills[skill])
        case GoFirst(who):
            app.tap(f"plate:{who}")


def play_to_the_end(app, match):
    """Each move must come out as it was meant. Returns whom each curtain was for."""
    curtains = []
    while not app.is_over:
        if app.is_curtained:
            curtains.append(app.table.overlay.name)
            app.click("Show my cards")
        view, position = match.view(match.decision.seat), match.position
        move = GAME.agents["adept"](view, Chance(0))
        lay_out(app, view, move, app.drag)
        app.click_main()
        assert match.moves[position].move == str(move)
    return curtains
