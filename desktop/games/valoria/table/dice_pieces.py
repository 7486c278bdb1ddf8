"""The middle of the table: the dice or the plan, and the abilities of whoever is shown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from desktop.games.valoria.art.captions import ability_line, foe_ability_lines, portrait_of
from desktop.games.valoria.art.panels import Leather, ListRow, Term, Words
from desktop.games.valoria.table.card_pieces import spell_face
from desktop.games.valoria.table.display_state import DisplayState, PlanSummary
from desktop.games.valoria.table.keys import ABILITIES
from desktop.games.valoria.table.layout import Layout
from desktop.table.arrangements import Region, packed
from desktop.table.art import Legend
from desktop.table.dice import Die, thrown
from desktop.table.frame import Piece, Size
from desktop.table.keys import TRAY, PieceKey, card_key
from desktop.table.tracks import Token
from desktop.theme import colours
from desktop.theme.drawing import Type
from desktop.theme.fonts import Typeface
from engines.core.phrases import capitalised, counted
from engines.games.valoria.content.checks import (
    CLEAN_MARGIN,
    LEAST_SUCCESS,
    Grade,
    difficulty_name,
    successes,
)
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules.ability_offers import blow_of
from engines.games.valoria.rules.board import Board, Moment, Purpose, Roll
from engines.games.valoria.rules.damage import wounds_of
from engines.games.valoria.rules.events import Consulted
from engines.games.valoria.rules.oracle import oracle_answer
from engines.games.valoria.rules.preview import steps_of
from engines.games.valoria.rules.state import discards_of
from engines.games.valoria.text.narration import tally

_HEADING = Type(11, colours.MUTED, 700)
_NAME = Type(13.5, weight=600)
_CELL = Size(44, 44)
_TERM = Size(76, 42)
_SPELL, _LABEL, _RESULT = 64, 170, 290
_DICE_TIP = "Each 5 or 6 is a success, and lands large and gold."


def dice_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    board, region = display.board, layout.tray
    yield Piece(TRAY, Leather(region.size), region.centre, layer=-2, tip=_DICE_TIP, zone="Dice")
    if not board.order:
        yield from _progress(board, layout.progress)
    yield from _abilities(display, layout.abilities)
    if isinstance(display.spotlight, Consulted):
        yield from _oracle(display.spotlight, region)
    elif display.plan:
        yield from _plan(display.plan, region)
    elif board.roll and not display.spotlight:
        yield from _roll(display, board.roll, region)
    elif display.has_spaces:
        yield from _initiative(board, region)
    else:
        yield Piece(TRAY.part("empty"), Legend("The dice land here"), region.centre)


def _plan(plan: PlanSummary, region: Region) -> Iterator[Piece]:
    lines = (
        (plan.result, Type(22, colours.GOLD_BRIGHT, 700), -24),
        (plan.working, Type(14), 4),
        (plan.cost, Type(13, colours.MUTED), 27),
    )
    key = PieceKey("plan")
    for number, (text, style, down) in enumerate(lines):
        art, at = Legend(text, style, region.width - 24), region.centre.moved(dy=down)
        yield Piece(key.part(number), art, at, is_proposal=True)


def _foe_among(board: Board, ids: Sequence[str]) -> str:
    """A piece that draws on a foe's sheet is keyed by that foe, so that it can be concealed."""
    return next((who for who in ids if board[who].side is Side.FOES), "")


def _side_panel(key: PieceKey, title: str, region: Region) -> Iterator[Piece]:
    yield Piece(key, Leather(region.size), region.centre, layer=-2, zone=title)
    at = region.centre._replace(y=region.top + 13)
    yield Piece(key.part("title"), Legend(title.upper(), _HEADING, region.width - 12), at)


def _progress(board: Board, region: Region) -> Iterator[Piece]:
    yield from _side_panel(PieceKey("order"), "Checks", region)
    rows = [("Passed", "check-bold") if won else ("Failed", "close") for won in board.results]
    rows += [(task.check.skill.title(), "dots-horizontal") for task in board.tasks if not task.who]
    size = Size(104, 22)
    places, scale = packed(len(rows), region.inset(3, 21, 3, 4), Size(107, 24), 1.0)
    for index, ((text, glyph), at) in enumerate(zip(rows, places, strict=True)):
        art = ListRow(size, text, glyph=glyph, is_lit=index == len(board.results))
        yield Piece(PieceKey("progress", number=index), art, at, scale)


def _abilities(display: DisplayState, region: Region) -> Iterator[Piece]:
    who = display.shown
    yield from _side_panel(ABILITIES, who.name, region)
    size, rows = Size(region.width - 14, 26), []
    for each in who.sheet.powers:
        is_used = each.name in who.used
        glyph = "infinity" if not each.per else "timer-sand" if is_used else "star-four-points"
        art = ListRow(size, each.name, "used" if is_used else "", glyph, is_dim=is_used)
        rows.append((art, ability_line(each, display.board.setting.departures)))
    for name, rule in foe_ability_lines(who.sheet):
        rows.append((ListRow(size, name.partition(" (")[0], glyph="paw"), f"{name} {rule}"))
    if not rows:
        yield Piece(
            ABILITIES.part("none"), Legend("No special abilities"), region.centre.moved(dy=8)
        )
    places, scale = packed(len(rows), region.inset(5, 24, 5, 5), Size(size.width + 3, 29), 1.0)
    for index, ((art, tip), at) in enumerate(zip(rows, places, strict=True)):
        yield Piece(PieceKey("ability", number=index), art, at, scale, tip=tip)


def _dice(key: PieceKey, dice: Sequence[Die], region: Region) -> Iterator[Piece]:
    places, scale = packed(len(dice), region, _CELL, 1.1)
    return thrown(key, dice, places, region.centre.moved(-140, 150), scale)


def _pool(dice: Sequence[int], is_botched: bool = False) -> list[Die]:
    return [Die(face, face >= LEAST_SUCCESS, is_botched and face == 1) for face in dice]


def _words(key: PieceKey, text: str, region: Region, style: Type = _NAME) -> Piece:
    return Piece(key, Words(region.size, text, style), region.centre)


def _roll(display: DisplayState, roll: Roll, region: Region) -> Iterator[Piece]:
    board, is_attack = display.board, roll.purpose is Purpose.ATTACK
    left = 6 + _SPELL if roll.purpose is Purpose.CAST else 6
    upper = region.inset(left, 6, _RESULT, region.height / 2)
    lower = region.inset(left, region.height / 2, _RESULT, 6)
    is_botched = not is_attack and roll.grade is Grade.CRITICAL_FAILURE
    rows = [(upper, roll.who, roll.dice, roll.pool, roll.skill.title())]
    if is_attack:
        rows.append((lower, roll.target, roll.defence, roll.against, "Defence"))
    else:
        needs = f"Needs {counted(roll.against, 'success', 'successes')}"
        text = f"{needs}: {difficulty_name(roll.against)}" if roll.pool else "No roll is needed"
        yield _words(PieceKey("needs"), text, lower, Type(15, colours.MUTED))
    for side, (row, who, dice, pool, skill) in enumerate(rows):
        label = row._replace(width=_LABEL)
        count = tally(dice) if dice else counted(pool, "die", "dice")
        if side and roll.edge.defence_bonus:
            count = f"{successes(dice) if dice else count} + {roll.edge.defence_bonus}"
        yield _words(
            PieceKey("roller", number=side),
            board[who].name,
            label.inset(top=2, bottom=label.height - 22),
        )
        detail = Legend(f"{skill} · {count}", Type(12.5, colours.MUTED), _LABEL)
        yield Piece(PieceKey("count", number=side), detail, label.centre.moved(dy=10))
        key = PieceKey("die", who, roll.number).part(side, roll.rerolls[side])
        yield from _dice(key, _pool(dice, is_botched), row.inset(left=_LABEL))
    discards = display.view.pile(discards_of(roll.who))
    if roll.purpose is Purpose.CAST and roll.means in discards.faces:
        key = card_key(discards.handles[discards.faces.index(roll.means)])
        at = region._replace(width=_SPELL + 12).centre
        yield replace(spell_face(board, key, roll.means, is_small=True), at=at, scale=0.55)
    if roll.moment is not Moment.READY:
        yield from _result(board, roll, region.inset(left=region.width - _RESULT, right=10))


def _result(board: Board, roll: Roll, region: Region) -> Iterator[Piece]:
    """The outcome and then, for a hit, each term of the damage in turn."""
    text, style = _outcome(roll), Type(22, colours.TEXT, 700, Typeface.DISPLAY)
    is_hit = roll.purpose is Purpose.ATTACK and roll.margin > 0 and not roll.is_avoided
    place = region.inset(bottom=region.height / 2 - 4) if is_hit else region
    yield replace(_words(PieceKey("result", name=text), text, place, style), delay=12)
    if not is_hit:
        return
    terms = blow_of(board, roll)
    parts = [(step.amount, step.label) for step in steps_of(terms, Rule.DAMAGE)]
    parts.append((f"= {wounds_of(terms)}", "Damage"))
    places, scale = packed(len(parts), region.inset(top=46, bottom=6), _TERM, 1.0)
    key = PieceKey("working", _foe_among(board, (roll.who, roll.target)), roll.number)
    for index, (part, at) in enumerate(zip(parts, places, strict=True)):
        yield Piece(key.part(index), Term(_TERM, *part), at, scale, delay=14 + 3 * index)


def _outcome(roll: Roll) -> str:
    if roll.purpose is not Purpose.ATTACK:
        return capitalised(roll.grade)
    if roll.is_avoided:
        return "Avoided"
    word = "Clean hit" if roll.margin >= CLEAN_MARGIN else "Hit" if roll.margin > 0 else "Miss"
    return f"{word}, {successes(roll.dice)} to {roll.needed - 1}"


def _initiative(board: Board, region: Region) -> Iterator[Piece]:
    yield Piece(
        PieceKey("initiative"),
        Legend("INITIATIVE", _HEADING),
        region.centre._replace(y=region.top + 13),
    )
    able = [board[who] for who in board.order if board[who].is_up]
    most = max(len(each.initiative) for each in able) if able else 0
    cell = Size(76 + _CELL.width * most, 54)
    places, scale = packed(len(able), region.inset(8, 24, 8, 4), cell, 0.8)
    for each, at in zip(able, places, strict=True):
        first = at.moved((34 - cell.width / 2) * scale)
        token = Token(portrait_of(each.sheet), each.name.removeprefix(each.sheet.name).strip())
        yield Piece(PieceKey("initiative", each.id), token, first, scale, tip=each.name)
        spots = [first.moved((50 + _CELL.width * n) * scale) for n in range(len(each.initiative))]
        yield from thrown(
            PieceKey("first", each.id), _pool(each.initiative), spots, region.centre, scale
        )


def _oracle(asked: Consulted, region: Region) -> Iterator[Piece]:
    yield _words(
        PieceKey("oracle"), f"The oracle, at {asked.likelihood} odds", region._replace(width=150)
    )
    yield from _dice(
        PieceKey("oracle"), [Die(face) for face in asked.dice], region.inset(150, 0, 290, 0)
    )
    answer = oracle_answer(asked.dice, asked.likelihood)
    style = Type(22, colours.GOLD, 700, Typeface.DISPLAY)
    yield replace(
        _words(PieceKey("answer"), answer, region.inset(left=region.width - 290), style), delay=12
    )
