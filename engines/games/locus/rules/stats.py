"""What a character's stats come to, with every standing rule and modifier.

Each takes the combat as an argument, so that the odds of one can be asked before it is declared.
"""

from engines.core.cards import Handle
from engines.games.locus.content.cards import Kind
from engines.games.locus.content.encounter import StandingRules
from engines.games.locus.content.vocabulary import Condition, Stat, Test
from engines.games.locus.rules.board import Board, Combat, Permanent, Score

MOST_DICE = 8

_SIDES = {Test.ATTACKING: 0, Test.DEFENDING: 1}
_NOBODY: tuple[Handle, ...] = ()
_LOCATION, _DICE, _TOTAL, _PERSONALITY = Kind.LOCATION, Stat.DICE, Stat.TOTAL, Stat.PERSONALITY
"""Before Python 3.12, looking up an enum's member costs as much as a call."""


def rival_of(board: Board, character: Permanent, combat: Combat | None) -> Permanent | None:
    if combat is not None:
        attacker, defender = combat.fighters
        if character.handle == attacker.character:
            return board.find(defender.character)
        if character.handle == defender.character:
            return board.find(attacker.character)
    return None


def holds(
    board: Board, condition: Condition | None, character: Permanent, combat: Combat | None
) -> bool:
    if condition is None:
        return True
    if (side := _SIDES.get(condition.test)) is not None:
        return combat is not None and combat.fighters[side].character == character.handle
    player, card = board.players[character.owner], board.card(character)
    match condition.test:
        case Test.ALLIES:
            return len(player.allies) >= condition.at_least
        case Test.WOUNDED:
            return 2 * character.health <= card.profile.health
        case Test.OUTMATCHED:
            rival = rival_of(board, character, combat)
            return (
                rival is not None
                and board.card(rival).profile.combat_level > card.profile.combat_level
            )
        case Test.ALONE:
            return not player.allies
        case Test.EQUIPPED:
            return len(player.held_by(character)) >= condition.at_least
        case Test.ELEMENT:
            return card.has_element((condition.name or "").lower())
        case Test.TYPE:
            return card.has_type(condition.name or "")
    raise NotImplementedError(condition.test)


def sources_for(board: Board, character: Permanent, combat: Combat | None) -> list[Permanent]:
    """The cards for which this character is "you".

    An ally's equipment serves only while the ally is assigned. In a combat, both players'
    locations serve both sides.
    """
    player, handle = board.players[character.owner], character.handle
    assigned, locations = _NOBODY, player.locations
    if combat:
        own, other = combat.fighters
        if other.character == handle:
            own, other = other, own
        if own.character == handle:
            assigned, locations = own.allies, locations + board.players[other.player].locations
    sources = [character]
    for each in player.equipment:
        if each.holder == handle or each.holder in assigned:
            sources.append(each)
    return sources + player.allies + locations


def bonus(board: Board, character: Permanent, stat: Stat, combat: Combat | None) -> int:
    own, rivals = board.matchup.standing[character.owner][stat]
    total = _standing(board, character, own, combat) if own else 0
    if rivals and (rival := rival_of(board, character, combat)):
        total += _standing(board, rival, rivals, combat)
    for each in character.modifiers:
        if each.stat is stat:
            total += each.amount
    return total


def _standing(board: Board, you: Permanent, rules: StandingRules, combat: Combat | None) -> int:
    total = 0
    for source in sources_for(board, you, combat):
        if source.face in rules and (combat or source.kind is not _LOCATION):
            for condition, amount in rules[source.face]:
                if condition is None or holds(board, condition, you, combat):
                    total += amount
    return total


def full_fixity(board: Board, character: Permanent) -> int:
    return max(0, board.card(character).profile.fixity + bonus(board, character, Stat.FIXITY, None))


def personality(board: Board, character: Permanent, combat: Combat | None) -> int:
    printed = board.card(character).profile.personality
    return max(0, printed + bonus(board, character, _PERSONALITY, combat))


def dice(board: Board, character: Permanent, combat: Combat | None) -> int:
    count = board.card(character).profile.combat_level + bonus(board, character, _DICE, combat)
    return min(MOST_DICE, max(1, count))


def can_roll_criticals(board: Board, character: Permanent, combat: Combat) -> bool:
    is_skilled = board.card(character).profile.combat_level > 1
    return is_skilled or bonus(board, character, Stat.CRITICALS, combat) > 0


def support(board: Board, ally: Permanent, combat: Combat) -> int:
    """What an ally adds to a roll."""
    total, rules = 1, board.matchup.supporting
    for modifier in ally.modifiers:
        total += modifier.amount
    for source in (ally, *board.players[ally.owner].equipment):
        if source.face in rules and (source is ally or source.holder == ally.handle):
            character = board[combat.fighters[combat.side_of(ally.owner) or 0].character]
            for condition, amount in rules[source.face]:
                if holds(board, condition, character, combat):
                    total += amount
    return max(0, total)


def score(board: Board, combat: Combat, side: int) -> Score:
    """Of the roll that is on the table."""
    fighter = combat.fighters[side]
    character = board[fighter.character]
    is_critical = fighter.dice.count(6) >= 2 and can_roll_criticals(board, character, combat)
    return Score(fighter.dice, bonus(board, character, _TOTAL, combat), fighter.added, is_critical)


def able_to_add(board: Board, combat: Combat, side: int) -> list[Permanent]:
    fighter = combat.fighters[side]
    if not fighter.allies:
        return []
    allies = board.players[fighter.player].allies
    return [each for each in allies if each.handle in fighter.allies and not each.is_retired]
