from collections import Counter

import pytest

from engines.core.chance import Chance
from engines.core.errors import FacedownError, IllegalMove
from engines.core.seats import Hands, Onlooker
from engines.files import documents, journal
from engines.matches.match import Match
from engines.open_table import moves
from engines.open_table.game import OPEN_TABLE, Players
from engines.open_table.moves import Carry, Do, Operation, Source, ToPile, ToTable
from engines.open_table.packs import read_cards, standard_packs
from engines.open_table.things import HIDDEN, Spot, Stack

HERE = Spot(0, 0)


def sit_down(seed=1):
    company = Players(name="Ours", players=("Ann", "Bo", "Cy"))
    return Match.begin(OPEN_TABLE.setup(company, Hands.PRIVATE), seed)


def dealt(each=2):
    match = sit_down()
    match.play(moves.Bring(pack=standard_packs()[0], at=HERE))
    [pile] = match.state.table.things
    match.play(moves.Deal(stack=pile, each=each))
    return match, pile


def cards_on(table):
    lying = [card for stack in table.among(table.things, Stack).values() for card in stack.cards]
    return Counter(lying + [held.card for hand in table.hands.values() for held in hand])


@pytest.mark.parametrize("seed", range(3))
def test_random_play_copies_no_card_and_saves_and_undoes_exactly(seed, tmp_path):
    match, chance, dump = sit_down(seed), Chance(seed), OPEN_TABLE.states.dump
    states = [dump(match.state)]
    for _ in range(80):
        move = OPEN_TABLE.random_move(match.view(match.decision.seat), chance)
        assert OPEN_TABLE.parse_move(str(move)) == move
        had = cards_on(match.state.table)
        match.play(move)
        has = cards_on(match.state.table)
        if isinstance(move, moves.Bring | moves.Recall):
            assert list(has.values()) == [1] * 52
        else:
            assert has == had or (move.deed is Operation.REMOVE and has <= had)
        states.append(dump(match.state))
    journal.write(match, path := tmp_path / "ours.facedown")
    resumed = documents.read_match(path).match
    for position in (80, 41, 7, 0):
        resumed.go_to(position)
        assert dump(resumed.state) == states[position]


def test_a_move_tells_nobody_of_a_card_that_it_leaves_hidden():
    match, chance = sit_down(), Chance(5)
    for _ in range(150):
        move = OPEN_TABLE.random_move(match.view(match.decision.seat), chance)
        before = cards_on(match.view(Onlooker.AUDIENCE).table)
        match.play(move)
        view = match.view(Onlooker.AUDIENCE)
        seen = {*before, *cards_on(view.table)}
        told = " ".join(line.text for line in match.lines_at(match.position, view))
        assert not [f.name for n, f in view.table.faces.items() if n not in seen and f.name in told]


def test_offerings_are_known_only_to_their_makers_until_all_are_revealed():
    match, _ = dealt()
    for seat in (1, 2):
        match.play(moves.Sit(seat=seat))
        goal = ToTable(at=Spot(200 * seat, 0), is_up=False)
        match.play(Carry(sources=(Source(places=(0,)),), destination=goal))
    hidden = [
        [s.cards == (HIDDEN,) for s in match.view(n).table.offerings.values()] for n in (1, 3)
    ]
    assert hidden == [[False, True], [True, True]]
    match.play(moves.Reveal())
    table = match.view(3).table
    assert sum(stack.is_up for stack in table.things.values()) == 2 and not table.offerings


def test_a_searched_pile_is_the_searchers_alone_and_hidden_again_afterwards():
    match, pile = dealt()
    match.play(Do(deed=Operation.SEARCH, things=(pile,)))
    assert [HIDDEN in match.view(seat).table.stack(pile).cards for seat in (1, 2)] == [False, True]
    match.play(Do(deed=Operation.CLOSE, things=(pile,)))
    assert set(match.view(1).table.stack(pile).cards) == {HIDDEN}


def test_a_cut_keeps_the_order_and_a_pile_cannot_join_itself():
    match, pile = dealt()
    before = match.state.table.stack(pile).cards
    match.play(Do(deed=Operation.CUT, things=(pile,)))
    after = match.state.table.stack(pile).cards
    at = before.index(after[0])
    assert at and after == before[at:] + before[:at]
    with pytest.raises(IllegalMove, match="on itself"):
        match.play(
            Carry(sources=(Source(stack=pile, places=(0,)),), destination=ToPile(stack=pile))
        )


def test_a_list_of_ones_own_cards_is_read_or_refused_by_line():
    goblin, coin = read_cards("2x Goblin [RED]: Steals a Coin.\n\n Coin ")
    assert (goblin.copies, goblin.colour, goblin.text, coin.name) == (
        2, "red", "Steals a Coin.", "Coin",
    )  # fmt: skip
    with pytest.raises(FacedownError, match="Line 2: There is no colour called 'teal'"):
        read_cards("Coin\nGoblin [teal]")
