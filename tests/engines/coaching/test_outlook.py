"""What is coming, and who is ahead, from one view."""

from engines.coaching.lessons import solo
from engines.coaching.outlook import outlook
from engines.coaching.standing import Standings, standing
from engines.core.chance import Chance
from engines.core.log import Impact
from engines.core.seats import Onlooker
from engines.matches.match import Match
from tests.engines.coaching.test_coaching import every_game
from tests.engines.games.t13 import tables as t13
from tests.engines.games.wildcard.tables import BLOCK, CLUB, GAME, Table, who


def outlook_of(table, text):
    seat = table.board.decision.seat
    return outlook(GAME.id, table.view, seat, [(seat, GAME.parse_move(text))])


def test_the_danger_is_that_of_the_move_laid_out():
    ann = who("Ann", BLOCK, CLUB, CLUB, falls_at=2)
    table = Table(ann, foes=[who("Bob", *[CLUB] * 12, size=12, falls_at=4)])
    ((subject, chance),) = outlook_of(table, "pass").dangers
    assert (subject.name, chance) == ("Ann", 1)
    assert outlook_of(table, f"play {CLUB} on bob; {CLUB} on bob").dangers == ()


def test_whoever_breaks_a_tie_is_not_warned_of_what_follows_their_turn():
    table = Table(who("Ann", falls_at=2), foes=[who("Bob", *[CLUB] * 10)])
    assert table.board.decision.question == "break the tie"
    assert outlook(GAME.id, table.view, table.board.decision.seat, []).dangers == ()


def test_a_check_has_a_likely_result_and_a_sure_blow_needs_none():
    dance = {"name": "Dance", "target": 2, "emotions": ["joy"], "skills": ["Athletics"]}
    table = Table(who("Ann", CLUB), challenges=[dance])
    assert outlook_of(table, "check joy athletics at 1").results == (("success", 1),)
    assert outlook_of(table, f"play {CLUB} on bob").results == ()


def test_the_side_that_has_hurt_the_other_badly_is_ahead():
    def leader(victim):
        table = Table(who("Ann", size=12), people=("A", None))
        return standing(GAME, table.do(f"adjust {victim} wounds +6").view).leader

    assert (leader("bob"), leader("ann")) == (0, 1)


def test_a_fall_moves_the_bar_before_the_clock_ticks_and_an_undo_moves_it_back():
    table = t13.Table([*map(t13.sheet, ("Ann", "Di"))], [*map(t13.sheet, ("Bob", "Cy"))])
    table.give("ann", "KS QS JS 5C 6D 7H").give("bob", "2C 3C 4C 8S 8H 8D")
    table.give("di", "2D 3D 4D").give("cy", "2H 3H 4H")
    match = Match(table.setup, 1, t13.GAME.states.dump(table.state), [])
    clock = t13.GAME.evaluator.clock
    standings, then = Standings(match), clock(match.state)
    for move in ("use 1", "attack KS QS JS on bob", "pass"):
        assert standings.now().leader is None
        match.play(t13.GAME.parse_move(move))
    assert (clock(match.state), len(match.state.board.standing())) == (then, 3)
    assert standings.now().leader == 0
    match.go_to(2)
    assert standings.now().leader is None


@every_game
def test_the_bar_changes_only_at_a_tick_or_a_blow_and_is_the_same_after_a_reload(game):
    match, chance = Match.begin(solo(game, game.encounters()[0]), 1), Chance(1)
    standings, clock = Standings(match), game.evaluator.clock
    while match.decision and match.position < 40:
        before, then = standings.now(), clock(match.state)
        match.play(game.evaluator.playout_move(match.state, chance))
        assert standings.now() == Standings(match).now()
        lines = match.lines_at(match.position, match.view(Onlooker.PUBLIC))
        impacts = {line.effect.impact for line in lines if line.effect}
        if clock(match.state) == then and not impacts & {Impact.HARM, Impact.FALL}:
            assert standings.now() == before


def test_many_unlikely_wounds_are_counted_together():
    target = t13.sheet("Bob", defences=[{"name": "Mail", "boon": 158}, "Steel targe"])
    table = t13.Table(foes=[target]).give("ann", "JS 9H 7D").play("use 1")
    seat, move = table.board.decision.seat, t13.GAME.parse_move("attack JS 9H 7D on bob")
    found = outlook("t13", t13.GAME.view(table.state, seat), seat, [(seat, move)])
    words, chance = found.results[0]
    assert (words, chance > 0.5) == ("some harm", True)
