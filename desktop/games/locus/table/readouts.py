"""The arithmetic of a combat: before it is declared, and in the middle of a round."""

from desktop.table.frame import Readout
from engines.core.percentages import percent
from engines.core.preview import Step
from engines.games.locus.ai.adept_combat import expected_combat
from engines.games.locus.content.rule_links import Rule
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Board, Combat
from engines.games.locus.rules.combat_odds import Might, Odds, Tally, ignores_damage, odds_of
from engines.games.locus.rules.moves import Attack, Defend


def chance_to_win(odds: Odds, move: Attack | Defend) -> str:
    return percent(odds.win if isinstance(move, Attack) else odds.loss)


def combat_preview(board: Board, move: Attack | Defend, *, shows_odds: bool) -> Readout:
    combat, side = expected_combat(board, move), int(isinstance(move, Defend))
    odds = odds_of(board, combat)
    ours, theirs = Might.of(board, combat, side), Might.of(board, combat, 1 - side)
    steps = [
        Step("Rounds", str(odds.rounds), Rule.COMBAT),
        Step("Dice, yours and theirs", f"{ours.dice} v {theirs.dice}", Rule.COMBAT),
    ]
    for label, mine, other, rule in (
        ("Allies can add", ours.allies, theirs.allies, Rule.ASSIGNING),
        ("Cards add to each roll", ours.bonus, theirs.bonus, Rule.EFFECTS),
        ("Power", ours.power, theirs.power, Rule.EFFECTS),
        ("Guard", ours.guard, theirs.guard, Rule.EFFECTS),
    ):
        if mine or other:
            steps.append(Step(label, f"{mine} v {other}".replace("-", "−"), rule))
    heading = "If you defend so" if side else "If you attack"
    if not shows_odds:
        rival = board.card(board[combat.fighters[1 - side].character])
        return Readout(heading, title=f"Against {rival.name}", steps=tuple(steps))
    taken = odds.attacker_damage, odds.defender_damage
    steps.append(Step("Mean damage dealt", f"{taken[1 - side]:.1f}", Rule.ODDS))
    steps.append(Step("Mean damage taken", f"{taken[side]:.1f}", Rule.ODDS))
    losing = odds.win if side else odds.loss
    return Readout(
        heading, chance_to_win(odds, move), f"to win, {percent(losing)} to lose", steps=tuple(steps)
    )


def state_of_round(board: Board, combat: Combat, side: int) -> Readout:
    ours, theirs = stats.score(board, combat, side), stats.score(board, combat, 1 - side)
    margin, tally = ours.total - theirs.total, Tally.of(combat.played)
    wins = tally.attacker_wins, tally.defender_wins
    left = Might.of(board, combat, side).allies, Might.of(board, combat, 1 - side).allies
    steps: tuple[Step, ...] = (
        Step("Highest die", f"{max(ours.dice)} v {max(theirs.dice)}", Rule.COMBAT),
        Step("Cards", f"{ours.bonus} v {theirs.bonus}".replace("-", "−"), Rule.EFFECTS),
        Step("Allies so far", f"{ours.added} v {theirs.added}", Rule.COMBAT),
        Step("Allies can still add", f"{left[0]} v {left[1]}", Rule.COMBAT),
        Step("Rounds won", f"{wins[side]} v {wins[1 - side]}", Rule.COMBAT),
    )
    title = "Ahead" if margin > 0 else "Behind" if margin else "Level"
    figure = f"{ours.total} : {theirs.total}"
    if (theirs if side else ours).is_critical:
        figure, title = "", "Two sixes: a critical hit"
    elif ignores_damage(board, board[combat.fighters[1].character]):
        title = "Safe from damage" if side else "They are immune"
        steps += (Step("Critical defence", "no damage", Rule.CRITICALS),)
    heading = f"Round {len(combat.played) + 1} of {combat.rounds}"
    return Readout(heading, figure, title, steps=steps)
