"""Engagements as arrows."""

from collections.abc import Mapping, Sequence

from desktop.games.virtue_walker.table.layout import Station
from desktop.table.frame import Arrow
from desktop.theme import colours
from engines.games.virtue_walker.rules.board import Board
from engines.games.virtue_walker.rules.moves import Engagement, Side

_CROWD = 6
"""With more arrows than this, those that do not touch the selected character fade."""


def arrows_for(
    board: Board, stations: Mapping[str, Station], engagements: Sequence[Engagement], selected: str
) -> tuple[Arrow, ...]:
    def berth(engagement: Engagement, at: str) -> float:
        """Arrows meet a tray side by side, in an order that keeps them from crossing there."""
        touching = [each for each in engagements if at in (each.who, each.target)]
        touching.sort(
            key=lambda e: (stations[e.target if e.who == at else e.who].tray.x, board[e.who].side)
        )
        step = min(34.0, stations[at].tray_size.width * 0.62 / len(touching))
        return (touching.index(engagement) - (len(touching) - 1) / 2) * step

    arrows = []
    for each in engagements:
        source, target = stations[each.who], stations[each.target]
        start = source.front.moved(berth(each, each.who), source.facing * 5)
        end = target.front.moved(berth(each, each.target), target.facing * 5)
        if each.who == each.target:
            start, end = start.moved(-13), end.moved(13)
        reach = 44 if each.is_heal else abs(end.y - start.y) * 0.55
        attack = colours.GOLD if board[each.who].side is Side.PARTY else colours.HARM
        arrows.append(
            Arrow(
                start,
                start.moved(dy=source.facing * reach),
                end.moved(
                    (start.x - end.x) * 0.12 * (each.who != each.target), target.facing * reach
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
