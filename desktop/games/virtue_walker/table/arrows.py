"""Engagements as arrows."""

from collections.abc import Mapping, Sequence

from desktop.games.virtue_walker.table.layout import CombatantArea
from desktop.table.frame import Arrow
from desktop.theme import colours
from engines.games.virtue_walker.rules.board import Board
from engines.games.virtue_walker.rules.moves import Engagement, Side

_CROWD = 6
"""With more arrows than this, those that do not touch the selected character fade."""


def arrows_of(
    board: Board,
    areas: Mapping[str, CombatantArea],
    engagements: Sequence[Engagement],
    selected: str,
) -> tuple[Arrow, ...]:
    def offset(engagement: Engagement, at: str) -> float:
        """Arrows meet a tray side by side, in an order that keeps them from crossing there."""
        touching = [each for each in engagements if at in (each.who, each.target)]
        touching.sort(
            key=lambda e: (areas[e.target if e.who == at else e.who].tray.x, board[e.who].side)
        )
        step = min(34.0, areas[at].tray_size.width * 0.62 / len(touching))
        return (touching.index(engagement) - (len(touching) - 1) / 2) * step

    arrows = []
    for each in engagements:
        source, target = areas[each.who], areas[each.target]
        start = source.front.moved(offset(each, each.who), source.facing * 5)
        end = target.front.moved(offset(each, each.target), target.facing * 5)
        if each.who == each.target:
            start, end = start.moved(-13), end.moved(13)
        reach = 44 if each.is_heal else abs(end.y - start.y) * 0.55
        attack = colours.GOLD if board[each.who].side is Side.PARTY else colours.HARM
        arrows.append(
            Arrow(
                start,
                start.moved(dy=source.facing * reach),
                end.moved(
                    (start.x - end.x) * 0.12 if each.who != each.target else 0,
                    target.facing * reach,
                ),
                end,
                colours.RELIEF if each.is_heal else attack,
                is_dashed=each.is_heal,
                is_faint=bool(selected)
                and len(engagements) > _CROWD
                and selected not in (each.who, each.target),
            )
        )
    return tuple(sorted(arrows, key=lambda arrow: not arrow.is_faint))
