"""Laying out the whole table: its pieces, its arrows, its status line and its phases."""

from collections.abc import Iterator
from dataclasses import replace

from desktop.games.t13.art import captions
from desktop.games.t13.table.combatant_pieces import station_pieces
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.keys import POOL, PREPARE, stage_key
from desktop.games.t13.table.lane import Lane
from desktop.games.t13.table.layout import POOL_HEIGHT, Layout
from desktop.table.arrangements import fan, line
from desktop.table.art import CARD, Area, CardBack, Legend, Pill, Tray
from desktop.table.frame import Frame, Interaction, Phase, Piece, Point, Size
from desktop.table.keys import DECK, DISCARDS, TRAY, PieceKey, card_key, token_key
from desktop.table.playing_cards import PlayingFace
from desktop.table.tracks import Space, Token, Track
from desktop.theme import colours
from desktop.theme.drawing import Type
from engines.core.pack import CARDS, Suit
from engines.core.phrases import counted, figured, possessive
from engines.games.t13.content.encounter import Kind
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import state
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.moves import Question
from engines.games.t13.rules.names import SIGNS, level_name
from engines.games.t13.rules.state import View, pool_of
from engines.games.t13.rules.strikes import STAKES_SHIFT, class_of, pips_of
from engines.games.t13.text.wording import tone_name

_PHASES = (
    Phase("Act", Rule.ACTIONS),
    Phase("Defend", Rule.ACTIVE),
    Phase("Soak", Rule.PASSIVE),
    Phase("Wounds", Rule.WOUNDS),
)
_TRUMPS = {
    Suit.SPADES: "A Spade makes any type of wound.",
    Suit.CLUBS: "A Club defends against any suit.",
    Suit.HEARTS: "A Heart heals any suit.",
    Suit.DIAMONDS: "A prepared Diamond takes the suit of the cards played with it.",
    None: "A Joker is of every suit.",
}
_AHEAD = Type(26, colours.MUTED, 700)
_PILE_SCALE = 0.66
_POOL_SCALE = 0.94


def frame_of(display: DisplayState, size: Size) -> Frame:
    view, board = display.view, display.view.board
    layout = Layout(size, board)
    lane = Lane(display, layout) if display.trail else None
    pieces = [
        piece for each in board.fighters.values() for piece in station_pieces(display, layout, each)
    ]
    pieces += lane.pieces() if lane else _tray(display, layout)
    pieces += _notes(view, layout)
    is_interlude = board.setting.kind is Kind.INTERLUDE
    if not is_interlude:
        pieces += (*_track(board, layout), *_piles(view, layout), *_terms(display, layout))
        pieces += _pool(display, layout, lane)
    pieces = [_enlivened(piece, display) for piece in pieces]
    return Frame(
        tuple(pieces),
        (),
        "Interlude" if is_interlude else f"Round {board.round} · Phase {board.phase}",
        () if is_interlude else _PHASES,
        _phase(display),
        foot=POOL_HEIGHT,
    )


def _enlivened(piece: Piece, display: DisplayState) -> Piece:
    interaction = display.interactions.get(piece.key, Interaction.NONE)
    target = piece.key if piece.key in display.takers else None
    if interaction is Interaction.NONE and not target:
        return piece
    is_click = interaction is Interaction.CLICK or piece.key in display.clicks
    return replace(piece, interaction=interaction, target=target, acts_on_click=is_click)


def _phase(display: DisplayState) -> str:
    decision = display.view.board.decision
    if decision and decision.question in (Question.BLEED, Question.LOCK):
        return "Wounds"
    if display.is_waiting:
        return "Defend" if len(display.trail) == 1 else "Soak"
    return "Act"


def _tray(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    region = layout.lane.inset(left=layout.lane.width * 0.16, right=layout.lane.width * 0.16)
    is_open, text = TRAY in display.takers, display.tray_text
    has_cards = bool(display.staged or display.spotlight)
    yield Piece(TRAY, Tray(region.size, "" if has_cards else text, is_open=is_open), region.centre)
    if has_cards and text:
        at = Point(region.centre.x, region.top + region.height - 17)
        yield Piece(PieceKey("tray-text"), Pill(text, text_size=13), at, layer=30)
    points, scale = _in_tray(layout, len(display.spotlight))
    source = layout.stations[display.actor].centre if display.actor else None
    for at_, (face, point) in enumerate(zip(display.spotlight, points, strict=True)):
        art = PlayingFace(face)
        yield Piece(
            PieceKey("shown", number=at_),
            art,
            point,
            scale,
            layer=10 + at_,
            comes_from=source,
            delay=at_,
        )


def _in_tray(layout: Layout, count: int) -> tuple[list[Point], float]:
    scale = min(0.94, (layout.lane.height - 44) / CARD.height)
    centre = layout.lane.centre.moved(dy=-14)
    return line(count, centre, layout.lane.width * 0.64, CARD.width * scale, 8), scale


def _track(board: Board, layout: Layout) -> Iterator[Piece]:
    if not (stages := board.setting.stages):
        return
    track = Track("stage", layout.track, len(stages) + 1)
    runners = [f for f in board.standing() if board.stage_of(f) or f.progress.stage]
    for at in range(track.length):
        here, region = [each for each in runners if each.progress.stage == at], track.space(at)
        label, tip = "Finish", "The first to pass the last Stage wins."
        if at < len(stages):
            stage = stages[at]
            label = f"{stage.difficulty}{SIGNS[stage.trump]} {stage.name}"
            tip = f"{stage.name}: play {figured(stage.difficulty, 'Pip')} in one action."
            bonus = board.setting.options.trump_bonus
            tip += f" Each card of {stage.trump.title()} adds {bonus}." * bool(bonus)
            tip += f" It must be passed within {counted(stage.phases, 'Phase')}." * bool(
                stage.phases
            )
        art = Space(region.size, label, colours.GOLD if here else "")
        yield Piece(stage_key(at), art, region.centre, tip=tip)
        if not here:
            figure = str(stages[at].difficulty) if at < len(stages) else "★"
            yield Piece(
                PieceKey("ahead", number=at),
                Legend(figure, _AHEAD),
                region.centre.moved(dy=-8),
                layer=1,
            )
        points, scale = track.stands(at, len(here))
        for runner, point in zip(here, points, strict=True):
            number = runner.name.split()[-1]
            is_active = board.decision is not None and board.decision.character == runner.id
            token = Token(captions.portrait_of(runner.sheet), number * number.isdigit(), is_active)
            tip = _runner_tip(board, runner)
            yield Piece(token_key(runner.id), token, point, scale * 0.92, layer=4, tip=tip)


def _runner_tip(board: Board, runner: Combatant) -> str:
    progress, stage = runner.progress, board.stage_of(runner)
    lines = [runner.name]
    lines += [f"Carries {counted(progress.pips, 'Pip')}."] * bool(progress.pips)
    lines += [f"Holds {counted(progress.levels, 'Success Level')}."] * bool(progress.levels)
    if stage and stage.phases:
        lines.append(
            f"Has {counted(stage.phases - max(0, progress.phases), 'Phase')} left for this Stage."
        )
    return "\n".join(lines)


def _piles(view: View, layout: Layout) -> Iterator[Piece]:
    discards, gap = view.faces(state.DISCARDS), Tray(CARD)
    piles = (
        (DECK, layout.deck, CardBack(3) if view.deck_size else gap, view.deck_size,
         "The deck. Drawing one card is a Half Action. The Round ends when it runs out."),
        (DISCARDS, layout.discards, PlayingFace(discards[-1]) if discards else gap, len(discards),
         "The discards"),
    )  # fmt: skip
    for key, at, art, count, tip in piles:
        yield Piece(key, art, at, _PILE_SCALE, tip=tip)
        yield Piece(key.part("count"), Legend(f"{key.kind.title()} · {count}"), at.moved(dy=62))


def _terms(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    board, centre = display.view.board, layout.terms.centre
    stakes = board.setting.stakes
    tip = captions.way_out(stakes, board.setting.options.carnages)
    yield Piece(PieceKey("stakes"), Pill(f"{stakes.title()} Stakes"), centre.moved(dy=-12), tip=tip)
    tone = Pill(tone_name(board.tone), colours.MUTED)
    tip = "The Success Levels of every action, to spend on cards or on wounds."
    yield Piece(PieceKey("tone"), tone, centre.moved(-42, 13), tip=tip)
    tip = "The Pips that every attack must pay, with its lowest cards."
    yield Piece(
        PieceKey("range"),
        Pill(f"Range {board.range}", colours.MUTED),
        centre.moved(42, 13),
        tip=tip,
    )
    art = Tray(layout.prepare.size, "Prepare", "rotate-right", PREPARE in display.takers)
    tip = "Lay a card aside, face up, to join your next attack, defence, heal or stunt."
    yield Piece(PREPARE, art, layout.prepare.centre, tip=tip)


def _notes(view: View, layout: Layout) -> Iterator[Piece]:
    if view.notes:
        at = layout.deck.moved(44, -56)
        art = Pill("Referee’s notes", colours.MUTED, "note-text-outline", text_size=10)
        yield Piece(PieceKey("notes"), art, at, layer=8, tip=view.notes)


def _pool(display: DisplayState, layout: Layout, lane: Lane | None) -> Iterator[Piece]:
    view, who, region = display.view, display.holder, layout.pool
    yield Piece(POOL, Area(region.size), region.centre)
    if who is None:
        return
    pile = view.pile(pool_of(who))
    holder = view.board[who]
    token, tip = Token(captions.portrait_of(holder.sheet)), f"{possessive(holder.name)} pool"
    yield Piece(PieceKey("holder"), token, layout.holder, tip=tip)
    yield Piece(PieceKey("holder-name"), Legend(holder.name, widest=92), layout.holder.moved(dy=36))
    if not pile.size:
        yield Piece(PieceKey("empty"), Legend("The pool is empty"), region.centre)
    cards = sorted(zip(pile.handles, pile.faces, strict=True), key=lambda card: pips_of(card[1]))
    held = [handle for handle, _ in cards if handle not in display.staged]
    spots = fan(len(held), region.centre.moved(dy=2), region.width, CARD.width * _POOL_SCALE, 3)
    points, scale = lane.staging() if lane else _in_tray(layout, len(display.staged))
    for order, (handle, face) in enumerate(cards):
        level, pips = (
            class_of(pips_of(face)) + STAKES_SHIFT[view.board.setting.stakes],
            figured(pips_of(face), "Pip"),
        )
        tip = f"{CARDS[face].name}: {pips}. {level_name(level)}.\n{_TRUMPS[CARDS[face].suit]}"
        is_marked = handle in display.marked
        lot = "Discard" if is_marked else "Pays the cost" if handle in display.paying else ""
        art = PlayingFace(
            face, lot or (level_name(level) if level >= 0 else pips), is_dim=bool(lot)
        )
        piece = Piece(
            card_key(handle), art, region.centre, layer=10 + order / 10, tip=tip,
            comes_from=layout.deck, goes_to=layout.discards,
        )  # fmt: skip
        if handle in held:
            at, angle = spots[held.index(handle)]
            yield replace(piece, at=at.moved(dy=-10 * is_marked), angle=angle, scale=_POOL_SCALE)
        else:
            art = replace(art, is_small=scale < 0.65)
            yield replace(piece, art=art, at=points[display.staged.index(handle)], scale=scale)
