"""What is coming, and who is ahead, from one view."""

from engines.coaching.outlook import outlook
from engines.coaching.standing import standing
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


def test_many_unlikely_wounds_are_counted_together():
    target = t13.sheet("Bob", defences=[{"name": "Mail", "boon": 158}, "Steel targe"])
    table = t13.Table(foes=[target]).give("ann", "JS 9H 7D").play("use 1")
    seat, move = table.board.decision.seat, t13.GAME.parse_move("attack JS 9H 7D on bob")
    found = outlook("t13", t13.GAME.view(table.state, seat), seat, [(seat, move)])
    words, chance = found.results[0]
    assert (words, chance > 0.5) == ("some harm", True)
