"""What a character's stats come to, with every standing rule and modifier.

Each takes the combat as an argument, so that the odds of one can be asked before it is declared.
"""

from typing import assert_never

from engines.games.locus.content.cards import Kind
from engines.games.locus.content.vocabulary import Condition, Stat, Target, Test
from engines.games.locus.rules.board import Board, Combat, Permanent, Score

MOST_DICE = 8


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
    player, card = board.players[character.owner], board.card(character)
    match condition.test:
        case Test.ATTACKING | Test.DEFENDING:
            side = int(condition.test is Test.DEFENDING)
            return combat is not None and combat.fighters[side].character == character.handle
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
        case Test.ALLIES:
            return len(player.allies) >= condition.at_least
        case Test.EQUIPPED:
            return len(player.held_by(character)) >= condition.at_least
        case Test.ELEMENT:
            return card.has_element((condition.name or "").lower())
        case Test.TYPE:
            return card.has_type(condition.name or "")
        case _:
            assert_never(condition.test)


def sources_for(board: Board, character: Permanent, combat: Combat | None) -> list[Permanent]:
    """The cards for which this character is "you".

    An ally's equipment serves only while the ally is assigned. In a combat, both players'
    locations serve both sides.
    """
    return _sources(board, character, rival_of(board, character, combat), combat)


def _sources(
    board: Board, character: Permanent, rival: Permanent | None, combat: Combat | None
) -> list[Permanent]:
    player = board.players[character.owner]
    holders, locations = [character.handle], player.locations
    if combat and rival:
        holders += combat.fighters[combat.side_of(player.index) or 0].allies
        locations = locations + board.players[rival.owner].locations
    held = [each for each in player.equipment if each.holder in holders]
    return [character, *held, *player.allies, *locations]


def bonus(board: Board, character: Permanent, stat: Stat, combat: Combat | None) -> int:
    total = 0
    for each in character.modifiers:
        if each.stat is stat:
            total += each.amount
    for target, rules in board.matchup.standing[stat].items():
        other = rival_of(board, character, combat)
        you, rival = (character, other) if target is Target.YOU else (other, character)
        if you is None:
            continue
        for source in _sources(board, you, rival, combat):
            if source.face in rules and (combat or source.kind is not Kind.LOCATION):
                for condition, amount in rules[source.face]:
                    if holds(board, condition, you, combat):
                        total += amount
    return total


def full_fixity(board: Board, character: Permanent) -> int:
    return max(0, board.card(character).profile.fixity + bonus(board, character, Stat.FIXITY, None))


def personality(board: Board, character: Permanent, combat: Combat | None) -> int:
    printed = board.card(character).profile.personality
    return max(0, printed + bonus(board, character, Stat.PERSONALITY, combat))


def dice(board: Board, character: Permanent, combat: Combat | None) -> int:
    count = board.card(character).profile.combat_level + bonus(board, character, Stat.DICE, combat)
    return min(MOST_DICE, max(1, count))


def can_roll_criticals(board: Board, character: Permanent, combat: Combat) -> bool:
    is_skilled = board.card(character).profile.combat_level > 1
    return is_skilled or bonus(board, character, Stat.CRITICALS, combat) > 0


def support(board: Board, ally: Permanent, combat: Combat) -> int:
    """What an ally adds to a roll."""
    player = board.players[ally.owner]
    character = board[combat.fighters[combat.side_of(ally.owner) or 0].character]
    total = 1 + sum(each.amount for each in ally.modifiers)
    for source in (ally, *player.held_by(ally)):
        for condition, effect in board.card(source).standing.get(Stat.SUPPORT, ()):
            if holds(board, condition, character, combat):
                total += effect.amount
    return max(0, total)


def score(board: Board, combat: Combat, side: int) -> Score:
    """Of the roll that is on the table."""
    fighter = combat.fighters[side]
    character = board[fighter.character]
    is_critical = fighter.dice.count(6) >= 2 and can_roll_criticals(board, character, combat)
    return Score(
        fighter.dice, bonus(board, character, Stat.TOTAL, combat), fighter.added, is_critical
    )


def able_to_add(board: Board, combat: Combat, side: int) -> list[Permanent]:
    fighter = combat.fighters[side]
    allies = board.players[fighter.player].allies
    return [each for each in allies if each.handle in fighter.allies and not each.is_retired]
