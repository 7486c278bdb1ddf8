"""The creatures' plates, the range track with their tokens, and the challenges."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from desktop.games.wildcard.art.captions import contents_of, token_of
from desktop.games.wildcard.art.panels import CreaturePlate, PlaceName, Plaque
from desktop.games.wildcard.table.clock import minus
from desktop.games.wildcard.table.display_state import DisplayState, health_of, marks_of
from desktop.games.wildcard.table.keys import challenge_key
from desktop.games.wildcard.table.layout import Layout
from desktop.table.art import Area
from desktop.table.frame import Arrow, Interaction, Piece, Point
from desktop.table.keys import PieceKey, card_key, plate_key, token_key
from desktop.theme import colours
from desktop.theme.glyphs import draw_glyph
from engines.core.phrases import capitalised, counted
from engines.games.wildcard.content.encounter import Challenge
from engines.games.wildcard.content.vocabulary import Side
from engines.games.wildcard.rules import events
from engines.games.wildcard.rules.arithmetic import UNSUITED_EMOTION, UNSUITED_SKILL, band_at
from engines.games.wildcard.rules.board import Board, Combatant, Progress
from engines.games.wildcard.rules.flow import fate_of
from engines.games.wildcard.rules.names import band_name, place_name
from engines.games.wildcard.rules.state import View
from engines.games.wildcard.text.wording import reward_text, suited_text

_BAND_INKS = (colours.GOLD_BRIGHT, "#b9cf8e", "#8fc4b4", "#8fb0c4", "")


@dataclass(frozen=True)
class _Exit(Area):
    def paint(self, painter: QPainter) -> None:
        middle = QPointF(self.extent.width / 2, self.extent.height / 2)
        draw_glyph(painter, "exit-run", middle, 17, colours.tint(colours.MUTED, 0.6))


def plate_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    view, board = display.view, display.board
    marks = {**marks_of(display.happenings), **display.marks}
    for who, each in board.creatures.items():
        region, hand, key = layout.plates[who], view.stacks(who)[0], plate_key(who)
        edges = {display.selected: colours.MUTED, display.actor: colours.GOLD}
        art = CreaturePlate(
            region.size,
            token_of(each),
            each.name,
            each.driven,
            health_of(view, who),
            each.wounds,
            hand,
            f"{minus(each.ip)} IP" * board.in_initiative,
            each.guard,
            "" if each.is_standing else fate_of(board, each),
            edges.get(who, ""),
        )
        tip = _describe(view, each)
        yield Piece(key, art, region.centre, interaction=Interaction.CLICK, target=key, tip=tip)
        if mark := marks.get(who):
            inwards = -1 if each.side is Side.PARTY else 1
            at = region.centre.moved(dy=inwards * (region.height / 2 + 4))
            yield Piece(PieceKey("mark", who), mark, at, layer=60)


def _describe(view: View, creature: Combatant) -> str:
    hand = view.stacks(creature.id)[0]
    limit = f", and falls on owning {creature.limit}" if creature.limit else ""
    lines = [
        f"{creature.name}. {creature.deck.about}",
        f"Deck: {contents_of(creature.deck)}.",
        f"Holds {counted(hand.standard, 'standard card')} and {counted(hand.wounds, 'Wound')}.",
        f"Owns {counted(creature.wounds, 'Wound')}{limit}.",
    ]
    if creature.driven:
        lines.append(f"Driven by {creature.driven.title()}: cards with that emotion have +1.")
    if creature.guard:
        lines.append(f"Guard stops {counted(creature.guard, 'Wound')}, until its next turn.")
    if creature.is_standing and (left := view.wounds_to_fall(creature.id)):
        lines.append(f"As its hand now is, {counted(left, 'more Wound')} would fell it.")
    return "\n".join(lines)


def track_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    """Each zone is labelled with its band, from where the actor is or would be."""
    board, track, setting = display.board, layout.track, display.board.setting
    foreseen = {each.id: each for each in display.foreseen}
    who = display.actor or display.selected
    gaps = [abs(index + 1 - foreseen.get(who, board[who]).zone) for index in range(setting.zones)]
    labels = [band_name(setting, band_at(gap)) for gap in gaps]
    yield from track.spaces(labels, [_BAND_INKS[min(gap, len(_BAND_INKS) - 1)] for gap in gaps])
    for index, region in enumerate(layout.exits):
        key, tip = PieceKey("exit", number=index), "Flee: from the last zone, drag your token here."
        yield Piece(key, _Exit(region.size), region.centre, target=key, tip=tip)

    challenges = zip(setting.challenges, board.progress, strict=True)
    flagged = {each.zone for each, progress in challenges if progress is Progress.OPEN}
    ghosts = [each for each in foreseen.values() if each.zone != board[each.id].zone]
    everyone = [*((each, False) for each in board.standing()), *((each, True) for each in ghosts)]
    for index in range(setting.zones):
        region = layout.place_name(index)
        name = PlaceName(
            region.size, capitalised(place_name(setting, index + 1)), index + 1 in flagged
        )
        yield Piece(PieceKey("place", number=index), name, region.centre)
        crowd = [entry for entry in everyone if entry[0].zone == index + 1]
        places, scale = track.stands(index, len(crowd))
        for (each, is_ghost), at in zip(crowd, places, strict=True):
            is_actor = each.id == display.actor
            art = token_of(each, is_active=is_actor, is_ghost=is_ghost)
            if is_ghost:
                yield Piece(
                    PieceKey("ghost", each.id), art, at, scale, layer=3, target=track.key(index)
                )
                continue
            key, interaction = (
                token_key(each.id),
                Interaction.DRAG if is_actor and display.may_move else Interaction.NONE,
            )
            tip = f"{each.name}, at {place_name(setting, each.zone)}"
            yield Piece(key, art, at, scale, layer=4, interaction=interaction, target=key, tip=tip)


def arrows(display: DisplayState, pieces: dict[PieceKey, Piece]) -> Iterator[Arrow]:
    """From each card on the tray to the plate of its target."""
    uses = [event for event in display.happenings if isinstance(event, events.Used)]
    for laid, use in zip(display.tray, uses, strict=False):
        if use.target:
            card, plate = pieces[card_key(laid.handle)], pieces[plate_key(use.target)]
            way = 1 if plate.at.y > card.at.y else -1
            start = card.at.moved(dy=way * card.size.height / 2)
            end = plate.at.moved(plate.size.width * 0.36, -way * plate.size.height / 2)
            if way > 0:
                start = card.at.moved(card.size.width / 2 * (1 if end.x > card.at.x else -1))
                bends = Point((start.x + end.x) / 2, start.y), Point(end.x, start.y)
            else:
                bends = start.moved(dy=-90), end.moved(dy=90)
            is_hostile = display.board[use.target].side is not display.board[use.who].side
            colour = colours.HARM if is_hostile else colours.RELIEF
            yield Arrow(start, *bends, end, colour, is_dashed=bool(display.foreseen))


def challenge_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    board = display.board
    for index, challenge in enumerate(board.setting.challenges):
        region, key = layout.plaques[index], challenge_key(index)
        where = f"at {place_name(board.setting, challenge.zone)}" if challenge.zone else "anywhere"
        art = Plaque(
            region.size,
            challenge.name,
            challenge.target,
            challenge.emotions,
            ", ".join(challenge.skills) or "Any skill",
            where,
            board.progress[index],
            display.check is not None and display.check.challenge == index,
        )
        tip = _describe_challenge(board, challenge, where)
        yield Piece(
            key,
            art,
            region.centre,
            interaction=Interaction.CLICK,
            target=key,
            tip=tip,
            acts_on_click=True,
        )


def _describe_challenge(board: Board, challenge: Challenge, where: str) -> str:
    emotions, skills = suited_text(challenge)
    needs = board.setting.needs
    lines = [
        f"{challenge.name}: a skill check, {where}.",
        f"Target Number {challenge.target}. {emotions} suits it; another emotion adds "
        f"{UNSUITED_EMOTION}. {skills} suits it; another skill adds {UNSUITED_SKILL}.",
        reward_text(challenge),
        f"The party wins by meeting {counted(needs, 'challenge')}." * bool(needs),
    ]
    return "\n".join(filter(None, lines))
