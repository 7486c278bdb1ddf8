"""What the Referee may decide at any moment."""

from engines.core.errors import IllegalMove, unknown
from engines.core.phrases import counted, slug
from engines.t13 import events, flow, injuries, moves
from engines.t13.attack_types import CONDITIONS, FACETS
from engines.t13.board import Board, Fighter
from engines.t13.content import Modifier, ready_modifiers
from engines.t13.defence import NO_WOUND
from engines.t13.encounter import FARTHEST
from engines.t13.events import Ending, Event
from engines.t13.headings import Rule
from engines.t13.moves import Ruling
from engines.t13.state import State
from engines.t13.wording import EFFECT_NAMES, wound_name
from engines.t13.wounds import EFFECTS_OF, Wound


def modifiers_for(fighter: Fighter) -> dict[str, Modifier]:
    return {slug(each.name): each for each in (*ready_modifiers(), *fighter.modifiers)}


def check(board: Board, ruling: Ruling) -> None:
    if fault := _fault(board, ruling):
        raise IllegalMove(fault, Rule.REFEREE)


def _fault(board: Board, ruling: Ruling) -> str:
    match ruling:
        case moves.SetTone(tone):
            return "" if -1 <= tone <= 1 else "The Tone is -1, 0 or 1."
        case moves.SetRange(pips):
            return "" if 0 <= pips <= FARTHEST else f"Range costs from 0 to {FARTHEST} Pips."
        case moves.EndScene():
            return ""
    if (fighter := board.fighters.get(ruling.who)) is None:
        return unknown("character", ruling.who, board.fighters)
    if not fighter.is_in:
        return f"{fighter.name} is out of the Ordeal."
    wounds = fighter.wounds
    match ruling:
        case moves.Mend(_, int(at)) | moves.Afflict(_, at) if at not in range(len(wounds)):
            return f"{fighter.name} has {counted(len(wounds), 'wound')}."
        case moves.Afflict(_, at, effect) if effect not in EFFECTS_OF.get(wounds[at].level, ()):
            return f"A {wound_name(wounds[at])} cannot have that effect."
        case moves.Tag(_, tag) if tag not in (*CONDITIONS, *FACETS):
            return unknown("tag or Facet", tag, (*CONDITIONS, *FACETS))
        case moves.Modify(_, name) if name not in modifiers_for(fighter):
            return unknown("modifier", name, modifiers_for(fighter))
    return ""


def apply(state: State, ruling: Ruling, log: list[Event]) -> None:
    board = state.board
    match ruling:
        case moves.EndScene(winner):
            flow.end(state, winner, Ending.RULING, log)
        case moves.SetTone(tone):
            board.tone = tone
            log.append(events.Ruled(f"the Tone is now {tone:+}" if tone else "the Tone is even"))
        case moves.SetRange(pips):
            board.range = pips
            log.append(events.Ruled(f"range now costs {counted(pips, 'Pip')}"))
        case moves.Inflict(who, level, suit):
            log.append(events.Ruled(f"{board[who].name} is wounded"))
            injuries.inflict(state, board[who], (Wound(int(level), suit),), log)
        case _:
            log.append(events.Ruled(_alter(board[ruling.who], ruling)))


def _alter(fighter: Fighter, ruling: moves.Mend | moves.Afflict | moves.Tag | moves.Modify) -> str:
    """Returns what the log should say."""
    name, wounds, tags = fighter.name, fighter.wounds, fighter.tags
    match ruling:
        case moves.Mend(_, int(at)):
            injuries.rewound(fighter, wounds[:at] + wounds[at + 1 :])
            return f"{name} is rid of a {wound_name(wounds[at])}"
        case moves.Mend():
            fighter.wounds, fighter.snares = (), ()
            fighter.damage = (NO_WOUND,) * len(fighter.damage)
            return f"{name} is made whole, armour and all"
        case moves.Afflict(_, at, effect):
            fighter.wounds = (*wounds[:at], wounds[at]._replace(effect=effect), *wounds[at + 1 :])
            return f"the {wound_name(wounds[at])} on {name} {EFFECT_NAMES[effect]}"
        case moves.Tag(_, tag) if tag in FACETS:
            fighter.tags = (tag, *tags[1:])
            return f"the Incarna of {name} is now {tag.title()}"
        case moves.Tag(_, tag):
            fighter.tags = tuple(t for t in tags if t != tag) if tag in tags else (*tags, tag)
            return f"{name} {'loses' if tag in tags else 'gains'} the tag “{tag}”"
        case moves.Modify(_, key):
            modifier = modifiers_for(fighter)[key]
            others = tuple(each for each in fighter.modifiers if each != modifier)
            is_new = others == fighter.modifiers
            fighter.modifiers = (*others, modifier) if is_new else others
            return f"{modifier.name} is {'laid on' if is_new else 'lifted from'} {name}"
