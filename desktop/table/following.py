"""Where an enlarged table should look, and signs for what lies out of sight."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QMarginsF, QPointF, QRectF

from desktop.table.art import Pill
from desktop.table.frame import Frame, Interaction, Piece, Point
from desktop.table.holding import DropRule
from desktop.table.intents import SKIP
from desktop.table.keys import PieceKey
from desktop.table.zones import box_of
from engines.core.phrases import figured

_ROOM = QMarginsF(8, 8, 8, 8)
_SIGN_LAYER, _SIGN_GAP, _MOST_SIGNS = 70, 4, 4
_BORDER, _LEAST_SEEN = 6, 12
"""How much of a target may be out of sight, and how much of the piece that aims must be in it."""
_ENOUGH_SEEN = 20
"""With so much of it in sight, across and down, a piece needs no sign, which would cover it."""


def is_asking(frame: Frame) -> bool:
    """Whether it puts a question to a person, as a beat or an AI's turn does not."""
    return frame.first_stop is not None and frame.prompt.main not in (None, SKIP)


def targets_of(frame: Frame, drop_rule: DropRule) -> list[Piece]:
    """The combatants on whom the first piece that has any such target can be dropped."""
    places = [each for each in frame.pieces if each.target == each.key and each.key.combatant]
    movable = [each.key for each in frame.pieces if each.is_draggable]
    for source in sorted(movable, key=lambda key: key != frame.first_stop):
        results = ((e, drop_rule(source, e.key)) for e in places if e.key != source)
        if legal := [e for e, drop in results if drop and drop.is_legal_target]:
            return legal
    return []


def asked_about(
    frame: Frame, targets: Sequence[Piece], top_of_hand: float, sight: QRectF
) -> list[Piece]:
    """Where the keys start, the targets, what can be dragged, the hand and what can be clicked.

    If the keys start in the hand, any card that can be seen with the first target does as well.
    """
    start = [each for each in frame.pieces if each.key == frame.first_stop]
    hand = [each for each in frame.pieces if each.key.card is not None and each.at.y >= top_of_hand]
    if targets and start and start[0] in hand:
        aim = box_of(targets[0])
        near = [e for e in (*start, *hand) if e.is_draggable and _fits(aim | box_of(e), sight)]
        start = near[:1] or start
    return [
        *start,
        *targets,
        *(each for each in frame.pieces if each.is_draggable),
        *hand,
        *(each for each in frame.pieces if each.is_playable),
    ]


def changed(before: Mapping[PieceKey, Piece], pieces: Iterable[Piece]) -> list[Piece]:
    """Results come first, then what was thrown or turned, laid down, moved, and repainted.

    Among equals the uppermost is first, such as a card that is held up to be read.
    """

    def rank(piece: Piece) -> int | None:
        old = before.get(piece.key)
        is_repainted = old is None or old.art != piece.art
        tests = (
            is_repainted and piece.news,
            is_repainted and (piece.tumbles or (old and old.is_face_down != piece.is_face_down)),
            old is None,
            old and old.at != piece.at,
            is_repainted,
        )
        return next((at for at, holds in enumerate(tests) if holds), None)

    ranked = [(at, each) for each in pieces if (at := rank(each)) is not None]
    return [each for _, each in sorted(ranked, key=lambda pair: (pair[0], -pair[1].layer))]


def laid_out(before: Mapping[PieceKey, Piece], pieces: Iterable[Piece]) -> list[Piece]:
    """The playable pieces that have gone to another place, as a suggestion's cards do."""
    return [e for e in pieces if e.is_playable and e.key in before and before[e.key].at != e.at]


def centre_for(pieces: Sequence[Piece], sight: QRectF) -> QPointF | None:
    """To see as many as fit, the earlier first. It is None if they are in sight already."""
    wanted = QRectF()
    for piece in pieces:
        if _fits(both := wanted.united(box_of(piece)), sight):
            wanted = both
    return None if wanted.isNull() or sight.contains(wanted) else wanted.center()


def centre_to_aim(source: Piece, targets: Sequence[Piece], sight: QRectF) -> QPointF | None:
    """To see the furthest row of targets, and the near edge of the piece that aims at them.

    It is None if they fit together whole, or if they do not fit even so.
    """
    if source.interaction is not Interaction.AIM or not targets:
        return None
    near, far = box_of(source), box_of(max(targets, key=lambda e: abs(e.at.y - source.at.y)))
    lacking = near.united(far).height() - sight.height() - _BORDER
    if not -_BORDER < lacking <= near.height() - _LEAST_SEEN:
        return None
    across = near
    for each in sorted(targets, key=lambda each: abs(each.at.x - source.at.x)):
        if (both := across.united(box_of(each))).width() <= sight.width():
            across = both
    inwards = sight.height() / 2 + _BORDER
    y = far.top() + inwards if far.top() < near.top() else far.bottom() - inwards
    return QPointF(across.center().x(), y)


def signs_for(
    pieces: Collection[Piece], targets: Sequence[Piece], sight: QRectF
) -> Iterator[Piece]:
    """Each lies at the edge of what is seen, and points to targets, a token or a result."""
    inside = sight.marginsRemoved(_ROOM)
    unseen = [each for each in pieces if each.news and not inside.contains(QPointF(*each.at))]
    tokens = [e for e in pieces if e.key.kind == "token" and e.interaction is Interaction.DRAG]
    movers = [replace(e, news="Yours to move") for e in tokens if not _is_seen(e, inside)]
    placed: list[Piece] = []
    for piece in (*_unseen_targets(targets, inside), *movers, *unseen[-_MOST_SIGNS:]):
        art = Pill(piece.news, glyph=f"arrow-{_way_to(piece.at, inside)}-bold", text_size=14)
        across, down = (side / 2 for side in art.size)
        x = min(max(piece.at.x, inside.left() + across), inside.right() - across)
        y = min(max(piece.at.y, inside.top() + down), inside.bottom() - down)
        sign = Piece(piece.key.part("sign", piece.news), art, Point(x, y), layer=_SIGN_LAYER)
        step = (2 * down + _SIGN_GAP) * (1 if y < inside.center().y() else -1)
        while any(map(sign.overlaps, placed)):
            sign = replace(sign, at=sign.at.moved(dy=step))
        placed.append(sign)
        yield sign


def _unseen_targets(targets: Sequence[Piece], sight: QRectF) -> Iterator[Piece]:
    """One for each way that some lie, whose news is their number.

    A combatant counts once, and so does a card. A zone does not count.
    """
    named = [(each.key.combatant or each.key.card, each) for each in targets]
    seen = {name for name, each in named if _is_seen(each, sight)}
    unseen = {name: each for name, each in named if name is not None and name not in seen}
    by_way: dict[str, list[Piece]] = defaultdict(list)
    for each in unseen.values():
        by_way[_way_to(each.at, sight)].append(each)
    for group in by_way.values():
        yield replace(group[len(group) // 2], news=figured(len(group), "target"))


def _fits(box: QRectF, sight: QRectF) -> bool:
    return box.width() <= sight.width() and box.height() <= sight.height()


def _is_seen(piece: Piece, sight: QRectF) -> bool:
    part = box_of(piece) & sight
    return min(part.width(), part.height()) >= _ENOUGH_SEEN or sight.contains(QPointF(*piece.at))


def _way_to(point: Point, sight: QRectF) -> str:
    beyond = {
        "up": sight.top() - point.y,
        "down": point.y - sight.bottom(),
        "left": sight.left() - point.x,
        "right": point.x - sight.right(),
    }
    return max(beyond, key=beyond.__getitem__)
