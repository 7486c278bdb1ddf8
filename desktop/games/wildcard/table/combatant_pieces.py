"""The combatants' plates, with a mark for what a move would do to each."""

from collections.abc import Iterator

from desktop.games.wildcard.art import comic
from desktop.games.wildcard.art.captions import SIDE_COLOURS, abilities_of, contents_of, token_of
from desktop.games.wildcard.art.clock import minus
from desktop.games.wildcard.art.panels import CombatantPlate
from desktop.games.wildcard.table.display_state import DisplayState, health_of, marks_of
from desktop.games.wildcard.table.layout import Layout
from desktop.table.ability_glyphs import ability_glyphs
from desktop.table.frame import Interaction, Piece
from desktop.table.keys import PieceKey, plate_key
from engines.core.phrases import counted
from engines.games.wildcard.content.vocabulary import Side
from engines.games.wildcard.rules.board import Combatant
from engines.games.wildcard.rules.flow import fate_of
from engines.games.wildcard.rules.state import View
from engines.games.wildcard.text.wording import conditions_of
from engines.party.foes import FoeAbility


def plate_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    view, board = display.view, display.board
    marks = {**marks_of(display.happenings if display.foreseen else ()), **display.marks}
    for who, each in board.creatures.items():
        region, hand, key = layout.plates[who], view.stacks(who)[0], plate_key(who)
        halos = {display.selected: comic.SKY, display.actor: comic.YELLOW}
        art = CombatantPlate(
            region.size,
            token_of(each),
            each.name,
            each.driven,
            health_of(view, who),
            each.wounds,
            hand,
            f"{minus(each.ip)} IP" if board.in_initiative else "",
            each.guard,
            "" if each.is_standing else fate_of(board, each),
            halos.get(who, ""),
            SIDE_COLOURS[each.side],
            tuple(_conditions(each)),
            ability_glyphs(each.deck) if each.side is Side.DEALER else (),
        )
        tip = _describe(view, each)
        yield Piece(key, art, region.centre, interaction=Interaction.CLICK, target=key, tip=tip)
        if mark := marks.get(who):
            inwards = -1 if each.side is Side.PARTY else 1
            at = region.centre.moved(dy=inwards * (region.height / 2 + 4))
            yield Piece(PieceKey("mark", who), mark, at, layer=60)


def _conditions(creature: Combatant) -> Iterator[tuple[str, str]]:
    if creature.held_by:
        yield "Grabbed", comic.LILAC
    if creature.poison:
        yield f"Poison {creature.poison}", comic.LIME


def _describe(view: View, creature: Combatant) -> str:
    hand = view.stacks(creature.id)[0]
    goes = "flees" if FoeAbility.FLEES_HURT in creature.abilities else "falls"
    limit = f", and {goes} on owning {creature.limit}" if creature.limit else ""
    lines = [
        f"{creature.name}. {creature.deck.about}",
        f"Deck: {contents_of(creature.deck)}.",
        f"Holds {counted(hand.standard, 'standard card')} and {counted(hand.wounds, 'Wound')}.",
        f"Owns {counted(creature.wounds, 'Wound')}{limit}.",
    ]
    lines += (f"{each}." for each in conditions_of(view.board, creature))
    if creature.side is Side.DEALER:
        lines += abilities_of(creature.deck)
    if creature.driven:
        lines.append(f"Driven by {creature.driven.title()}: cards with that emotion have +1.")
    if creature.guard:
        lines.append(f"Guard stops {counted(creature.guard, 'Wound')}, until its next turn.")
    if creature.is_standing and (left := view.wounds_to_fall(creature.id)):
        lines.append(f"As its hand now is, {counted(left, 'more Wound')} would put it out.")
    return "\n".join(lines)
