"""Which limited abilities apply at each moment of a roll."""

from engines.core.pack import CARDS, Suit
from engines.games.valoria.content.abilities import Ability, Power
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.vocabulary import Skill, Stance
from engines.games.valoria.rules.board import Board, Combatant, Moment, Purpose, Roll
from engines.games.valoria.rules.damage import blow, weapon_of, wounds_of
from engines.games.valoria.rules.dice_pools import Terms

_DEFENCE = (Stance.DEFENCE, Skill.REFLEXES)


def declarable(who: Combatant, purpose: Purpose, skill: Skill, card: str = "") -> list[Ability]:
    """What may be declared with a roll, before its dice are thrown."""
    return [
        each
        for each in who.fresh_abilities
        if (each.power is Power.SURGE and each.subject in _subjects(purpose, skill))
        or (
            each.power is Power.CERTAINTY
            and each.subject == skill
            and purpose is not Purpose.ATTACK
        )
        or (each.power is Power.DIVINE_FAVOUR and card and CARDS[card].suit is Suit.HEARTS)
    ]


def offer(board: Board, roll: Roll) -> tuple[Combatant, list[Ability]] | None:
    """The next to be asked, with what they could use."""
    if roll.moment is Moment.ROLLED:
        return _second_chance(board, roll)
    if roll.purpose is not Purpose.ATTACK:
        return None
    target = board[roll.target]
    if roll.moment is Moment.READY:
        return _ask(roll, target, Power.SURGE, _DEFENCE)
    if roll.is_avoided:
        return None
    if not roll.is_doubled and (found := _ask(roll, board[roll.who], Power.DOUBLE)):
        return found
    found = _ask(roll, target, Power.AVOID)
    return found if found and wounds_of(blow_of(board, roll)) else None


def blow_of(board: Board, roll: Roll) -> Terms:
    sheet = board[roll.who].sheet
    weapon = weapon_of(sheet, roll.means) or UNARMED
    return blow(sheet, board[roll.target].sheet, weapon, roll.margin, is_doubled=roll.is_doubled)


def is_defender(board: Board, roll: Roll, who: Combatant) -> bool:
    """Whether what this character uses goes to the defence dice."""
    return roll.purpose is Purpose.ATTACK and who.side is board[roll.target].side


def is_ahead(board: Board, roll: Roll, who: Combatant) -> bool:
    """Whether this character's side has the better of the roll, as things stand."""
    return (roll.margin > 0) != is_defender(board, roll, who)


def _second_chance(board: Board, roll: Roll) -> tuple[Combatant, list[Ability]] | None:
    """Whoever is losing is asked first."""
    margin, is_attack = roll.margin, roll.purpose is Purpose.ATTACK
    if board.setting.departures.offers_only_to_turn:
        if margin > 0:
            return _help(board, roll, roll.target, True, margin == 1) if is_attack else None
        return _help(board, roll, roll.who, len(roll.dice) >= roll.needed, margin == 0)
    rollers = [roll.who, roll.target][: 1 + is_attack] if roll.pool else []
    offers = (_help(board, roll, who, True, True) for who in rollers[:: -1 if margin > 0 else 1])
    return next(filter(None, offers), None)


def _help(
    board: Board, roll: Roll, who: str, may_reroll: bool, may_inspire: bool
) -> tuple[Combatant, list[Ability]] | None:
    roller = board[who]
    if may_reroll and roller.sheet.limited_powers and who not in roll.declined:
        subjects = _subjects(roll.purpose, roll.skill) if who == roll.who else _DEFENCE
        rerolls = [
            each
            for each in roller.fresh_abilities
            if (each.power is Power.REROLL and each.subject in subjects)
            or (each.power is Power.COMBAT_MASTERY and roll.purpose is Purpose.ATTACK)
        ]
        if rerolls:
            return roller, rerolls
    for ally in board.standing(roller.side) if may_inspire else ():
        if (
            ally.sheet.limited_powers
            and ally is not roller
            and (found := _ask(roll, ally, Power.INSPIRATION))
        ):
            return found
    return None


def _subjects(purpose: Purpose, skill: Skill) -> tuple[str, ...]:
    return (skill, Stance.ATTACK) if purpose is Purpose.ATTACK else (skill,)


def _ask(
    roll: Roll, who: Combatant, power: Power, subjects: tuple[str | None, ...] = (None,)
) -> tuple[Combatant, list[Ability]] | None:
    if power not in who.sheet.powers_by_kind or who.id in roll.declined:
        return None
    found = [a for a in who.fresh_abilities if a.power is power and a.subject in subjects]
    return (who, found) if found else None
