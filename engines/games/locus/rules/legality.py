"""Whether a move is legal. Every check rests on what the deciding seat can see."""

from collections.abc import Sequence

from engines.core.cards import Handle
from engines.core.errors import IllegalMove, returning_refusal
from engines.core.phrases import counted, listed
from engines.games.locus.content.rule_links import Rule
from engines.games.locus.rules import stats
from engines.games.locus.rules.actions import (
    CheckedAction,
    among,
    can_hold,
    objection_to_holder,
    plan_of,
    take_held,
)
from engines.games.locus.rules.board import Board, Combat, Combatant, Permanent, Player
from engines.games.locus.rules.moves import (
    Add,
    Attack,
    Claim,
    Defend,
    Deflect,
    End,
    Lead,
    Move,
    Play,
    Question,
    Use,
)
from engines.games.locus.rules.state import Position, held_by

_ASKED: dict[str, tuple[str, Rule]] = {
    Question.LEAD: ("choose a first character", Rule.SETTING_UP),
    Question.ENFORCE: ("play cards, attack or end the turn", Rule.ENFORCEMENT),
    Question.DEFEND: ("defend", Rule.ASSIGNING),
    Question.ADD: ("add an ally or pass", Rule.COMBAT),
    Question.DEFLECT: ("deflect or take the damage", Rule.DEFLECTING),
    Question.CLAIM: ("claim equipment", Rule.DEATH),
    Question.CONSOLIDATE: ("consolidate and end the turn", Rule.CONSOLIDATE),
}


def task_of(board: Board) -> tuple[str, Rule]:
    """What the decider is to do, and the rule that says so."""
    if (
        board.interrupted is not None
        and board.decision
        and board.decision.question == Question.CONSOLIDATE
    ):
        return "play any Twists of Fate", Rule.TWISTS
    return _ASKED[board.decision.question if board.decision else Question.ENFORCE]


def check(position: Position, move: Move) -> Move | CheckedAction:
    """The move with its cards pinned to handles, or `IllegalMove`."""
    board = position.board
    player, combat = board.decider, board.combat
    question = board.decision.question if board.decision else ""
    match move, question:
        case Play() | Use() as action, Question.ENFORCE | Question.ADD | Question.CONSOLIDATE:
            return plan_of(position, action)
        case End(discard), Question.ENFORCE | Question.CONSOLIDATE:
            if discard and not board.may_discard:
                raise no_discarding()
            return End(take_held(held_by(position, player.index), discard))
        case Add(ally), Question.ADD if combat:
            able = stats.able_to_add(board, combat, combat.to_add)
            among(
                [] if ally is None else [ally], able, "Each assigned ally adds once.", Rule.COMBAT
            )
        case Attack() as attack, Question.ENFORCE:
            _check_assignment(board, player, combat_of(board, attack), 0)
        case Defend() as defence, Question.DEFEND:
            _check_assignment(board, player, combat_of(board, defence), 1)
        case Deflect(allies), Question.DEFLECT if combat:
            fighter = combat.fighters[combat.side_of(player.index) or 0]
            among(
                allies,
                able_to_deflect(board, fighter),
                "Only assigned allies deflect.",
                Rule.DEFLECTING,
            )
            if len(allies) > fighter.damage:
                raise IllegalMove(
                    f"There is only {fighter.damage} damage to deflect.", Rule.DEFLECTING
                )
        case Claim(pairs), Question.CLAIM:
            _check_claims(board, player, pairs)
        case Lead(face), Question.LEAD:
            if face not in (faces := board.matchup.faces[player.index][0]):
                raise IllegalMove(
                    f"{player.name} leads with {listed(faces, 'or')}.", Rule.SETTING_UP
                )
        case _:
            task, rule = task_of(board)
            raise IllegalMove(f"It is time for {player.name} to {task}.", rule)
    return move


obstacle_to = returning_refusal(check)


def no_discarding() -> IllegalMove:
    return IllegalMove("Cards cannot be discarded at will now.", Rule.CONSOLIDATE)


def combat_of(board: Board, move: Attack | Defend) -> Combat:
    """The combat as it would stand after the move."""
    own = Combatant(board.decider.index, move.character, move.allies)
    if isinstance(move, Defend) and board.combat:
        return Combat((board.combat.fighters[0], own))
    target = board[move.target if isinstance(move, Attack) else move.character]
    foes = [each for foe in board.foes_of(own.player) for each in foe.characters]
    among([target.handle], foes, "An attack is made on another player’s character.", Rule.COMBAT)
    return Combat((own, Combatant(target.owner, target.handle)))


def ready_allies(player: Player) -> list[Permanent]:
    """Those that can be assigned. One that has used an ability cannot, even if readied since."""
    return [each for each in player.allies if not each.is_retired and not each.used]


def able_to_deflect(board: Board, fighter: Combatant) -> list[Permanent]:
    return [each for each in board.players[fighter.player].allies if each.handle in fighter.allies]


def dying(player: Player) -> Permanent | None:
    for each in player.characters:
        if each.health <= 0:
            return each
    return None


def possible_claims(board: Board, player: Player) -> list[tuple[Handle, Handle]]:
    """None for a player's last character, since there is nobody left to fight for."""
    dead = dying(player)
    dropped = player.held_by(dead) if dead and board.card(dead).profile.locus < player.locus else []
    return [
        (equipment.handle, ally.handle)
        for equipment in dropped
        for ally in player.allies
        if can_hold(board, ally, board.card(equipment))
    ]


def _check_assignment(board: Board, player: Player, combat: Combat, side: int) -> None:
    fighter = combat.fighters[side]
    among(
        [fighter.character], player.characters, "One fights with one’s own character.", Rule.COMBAT
    )
    among(
        fighter.allies,
        ready_allies(player),
        "Only one’s own ready allies can be assigned.",
        Rule.ASSIGNING,
    )
    character = board[fighter.character]
    if len(fighter.allies) > (most := stats.personality(board, character, combat)):
        allies = counted(most, "ally", "allies")
        raise IllegalMove(
            f"{board.card(character).name}’s Personality allows {allies}.", Rule.ASSIGNING
        )


def _check_claims(board: Board, player: Player, pairs: Sequence[tuple[Handle, Handle]]) -> None:
    if len({handle for pair in pairs for handle in pair}) < 2 * len(pairs):
        raise IllegalMove("Each ally claims one piece of equipment.", Rule.DEATH)
    possible = possible_claims(board, player)
    for equipment, ally in pairs:
        if (equipment, ally) not in possible:
            if not can_hold(board, board[ally], card := board.card(board[equipment])):
                raise objection_to_holder(board.card(board[ally]), card)
            raise IllegalMove("Allies claim what their character dropped.", Rule.DEATH)
