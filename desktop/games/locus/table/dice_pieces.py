"""The arena in the middle of the table, where a combat's dice are shown round by round."""

from collections.abc import Iterator

from desktop.games.locus.table.display_state import DisplayState
from desktop.games.locus.table.keys import ARENA
from desktop.table.arrangements import Region, line
from desktop.table.art import Area, Legend, Pill, Tray
from desktop.table.dice import DIE, Die, thrown
from desktop.table.frame import Piece, Point
from desktop.table.keys import PieceKey
from desktop.theme import colours
from desktop.theme.drawing import Type
from engines.core.phrases import shortened
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Combat, Score
from engines.games.locus.text.narration import working

_NAMES, _LONGEST_NAME = 150, 16
_TOTAL = 104
_LANDED = 10
"""Staggers until the dice are at rest, and a total may show."""


def arena_pieces(display: DisplayState, region: Region) -> Iterator[Piece]:
    board, combat = display.board, display.board.combat
    yield Piece(
        ARENA,
        Area(region.size),
        region.centre,
        layer=-2,
        target=ARENA,
        zone="The middle of the table",
    )
    if combat is None or not combat.rounds:
        style = Type(14, colours.TEXT)
        yield Piece(PieceKey("notice"), Legend(display.notice, style, region.width), region.centre)
        return
    # Each side's dice fall on its own side of the arena.
    rows = (1, -1) if combat.fighters[0].player == display.nearest else (-1, 1)
    for side, fighter in enumerate(combat.fighters):
        name = shortened(board.players[fighter.player].name, _LONGEST_NAME)
        words = f"{name} {'defends' if side else 'attacks'}"
        at = Point(region.left + _NAMES / 2, region.centre.y + rows[side] * region.height / 4)
        yield Piece(
            PieceKey("fighter", number=side), Legend(words, Type(13, weight=600), _NAMES - 8), at
        )
    played = list(combat.played)
    if combat.fighters[0].dice:
        played.append((stats.score(board, combat, 0), stats.score(board, combat, 1)))
    field = region.inset(left=_NAMES)
    width = min(330, field.width / combat.rounds)
    for number, centre in enumerate(line(combat.rounds, field.centre, field.width, width, 0)):
        box = Region(centre.x - width / 2 + 3, field.top, width - 6, field.height)
        is_rolled, is_open = number < len(played), number == len(combat.played) < len(played)
        tray = Tray(box.size, "" if is_rolled else f"Round {number + 1}", is_open=is_open)
        yield Piece(PieceKey("round", number=number), tray, box.centre, layer=-1)
        if is_rolled:
            yield from _round(combat, number, played[number], box, rows)


def _round(
    combat: Combat, number: int, scores: tuple[Score, Score], box: Region, rows: tuple[int, int]
) -> Iterator[Piece]:
    for side, score in enumerate(scores):
        y = box.centre.y + rows[side] * box.height / 4
        room = box.width - _TOTAL - 16
        scale = min(0.95, room / (len(score.dice) * (DIE.width + 2)))
        centre = Point(box.left + 8 + room / 2, y)
        best = score.dice.index(max(score.dice))
        dice = [
            Die(face, index == best or (score.is_critical and face == 6))
            for index, face in enumerate(score.dice)
        ]
        key = PieceKey("roll", str(combat.fighters[side].character), number, details=score.dice)
        places = line(len(dice), centre, room, DIE.width * scale, 2 * scale)
        yield from thrown(key, dice, places, centre.moved(-170, rows[side] * 130), scale)

        margin = score.total - scores[1 - side].total
        ahead = colours.GOOD if rows[side] == 1 else colours.BAD
        ink = ahead if margin > 0 else colours.MUTED if margin < 0 else colours.TEXT
        is_won = margin > 0 and number < len(combat.played)
        total = (
            Pill("Critical", colours.ENERGY, "flash", text_size=14)
            if score.is_critical
            else Pill(working(score), ink, "check-bold" if is_won else "", text_size=16)
        )
        at, size = (
            Point(box.left + box.width - _TOTAL / 2 - 5, y),
            min(1, _TOTAL / total.size.width),
        )
        yield Piece(key.part("total"), total, at, size, layer=61, tip=_tip(score), delay=_LANDED)


def _tip(score: Score) -> str:
    parts = {"The highest die": max(score.dice), "Cards": score.bonus, "Allies": score.added}
    lines = [f"{name}: {amount}" for name, amount in parts.items() if amount]
    critical = ["Two sixes make a critical."] if score.is_critical else []
    return "\n".join([*lines, f"Total: {score.total}", *critical])
