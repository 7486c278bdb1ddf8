from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF

from desktop.games.t13.art.cards import BlowCard
from desktop.games.t13.presenter import T13Presenter
from desktop.table.effect_badges import outlook_badges
from desktop.table.frame import LEAST_SIZE
from desktop.table.presenter import PresenterContext
from engines.coaching.outlook import Outlook
from engines.core.chance import Chance
from engines.core.seats import Onlooker
from engines.matches.match import Match
from tests.desktop.games.t13.playing import GAME, held, match_at, match_for, play_to_the_end
from tests.engines.games.t13.tables import Table, sheet
from tests.support.oracles import redealt

DUEL, FIGHT, DEBATE, CHASE = GAME.encounters()


def sit(app, table):
    app.open(match := match_at(table))
    return match


def alone(*sides, **scene):
    return Table(*sides, people=("You", "You"), **scene)


@pytest.mark.parametrize(
    ("encounter", "people"),
    [(DUEL, ("You", "")), (FIGHT, ("", "You")), (DEBATE, ("You", "")), (CHASE, ("You", ""))],
    ids=["duel", "fight", "debate", "chase"],
)
def test_a_whole_ordeal_against_the_ai_needs_no_curtain(app, encounter, people):
    match = match_for(encounter, *people)
    assert play_to_the_end(app.open(match), match) == 0
    assert app.saved_match().outcome == match.outcome is not None


def test_in_hot_seat_by_keys_alone_a_curtain_falls_only_when_the_machine_changes_hands(app):
    match = match_for(DUEL, "Ann", "Bob", seed=3)
    curtains = play_to_the_end(app.open(match).by_keys(), match)
    handovers = 1 + sum(a.seat != b.seat for a, b in pairwise(match.moves))
    assert 3 < curtains <= handovers


def test_the_defender_is_asked_behind_a_curtain_that_shows_no_secret(launch, reader):
    table = Table().give("ann", "QH 2S").give("bob", "AC 3D").play("attack QH on bob")
    other = redealt(GAME, table.state, Onlooker.PUBLIC, Chance(1))
    assert other.faces("pool:bob") != table.pool("bob")
    shown = []
    for state in (table.state, other):
        app = launch().open(Match(table.setup, 0, GAME.states.dump(state), []))
        assert app.table.overlay.name == "Bob"
        shown.append(app.everything_shown())
    assert shown[0] == shown[1]


def test_a_card_in_the_air_shows_its_wounds_and_a_refused_drop_its_reason(app):
    match = sit(app, alone().prepare("ann", "2D 3D").give("ann", "JD 10D"))
    jack, ten = held(match, ["JD", "10D"])
    app.tap("annex:ann:0").press("Space").drag(jack, "plate:bob")
    app.hold(ten, "plate:ann")
    assert app.felt.gestures.holding.drop_result.intent.message == "Ann has no wound to heal."
    app.press("Esc")
    point = app.hold(ten, "plate:bob")
    drop_result = app.felt.gestures.holding.drop_result
    assert (drop_result.tag, drop_result.detail.split()) == (
        "If nothing stops it: 2 × Mortal, 2 × Flesh",
        ["Flush", "+", "1"],
    )
    app.release(point).click("Attack")
    assert match.moves[-1].move == "attack JD 10D on bob"


def test_prepared_cards_lie_sideways_and_the_keyboard_suffices(app):
    match = sit(app, alone().give("ann", "4D"))
    [card] = held(match, ["4D"])
    app.carry_by_keys(card, "prepare")
    app.press("Space")
    assert abs(app.pieces[card].angle) == 90


def test_extra_targets_and_buying_off_recovery(app):
    match = sit(app, alone(None, [sheet("Bob"), sheet("Cy")]).give("ann", "KS 8H"))
    king, eight = held(match, ["KS", "8H"])
    app.tap("annex:ann:0").press("Space").drag(king, "plate:bob").drag(eight, "tray").tap(
        "plate:cy"
    )
    app.click("Buy off lost turns").click_main()
    assert match.moves[-1].move == "attack KS 8H on bob,cy grt 1"


def test_an_attack_changes_gate_by_gate_with_a_reason_at_each(app):
    shield = {"name": "Shield", "boon": 96, "mode": "cards"}
    table = alone(None, [sheet("Bob", defences=[shield])]).give("ann", "QH").give("bob", "KS 9D")
    match = sit(app, table.stack("AS AS AD AD AH AH AC AC"))
    app.drag(*held(match, ["QH"]), "plate:bob").press("Space")
    app.drag(*held(match, ["KS"]), "gate:1").press("Space")
    app.drag(*held(match, ["9D"]), "blow:0").press("C")
    app.drag(*held(match, ["9D"]), "gate:2").click("Soak")
    gates = [app.pieces[f"gate:{at}"].art.reason for at in range(5)]
    assert gates[1:] == [
        "13 beats 12: down a level.",
        "Swaps in 9♦. The layer takes a Cripple, and breaks.",
        "Too weak to soak anything.",
        "Maim.",
    ]
    blows = [p.art for p in app.pieces.values() if isinstance(p.art, BlowCard)]
    assert [(each.pips, each.level) for each in blows] == [(12, 4), (12, 3), (9, 2), (9, 2)]


def test_a_broken_shield_offers_no_soak(app):
    table = alone(None, [sheet("Bob", defences=["Steel targe"])]).give("ann", "QH")
    sit(app, table.play("gm set bob layer-1 cripple", "attack QH on bob"))
    gate, chip = app.pieces["gate:2"], app.pieces["layer:bob:0"]
    assert gate.art.reason == "Crippled, and soaks nothing"
    assert "Rolls" not in gate.tip + chip.tip
    assert app.pieces["gate:1"].art.reason == "A ready Annex"
    assert "Drop" not in app.prompt.text


def test_without_types_by_annex_the_attacker_names_the_type(app):
    match = sit(app, alone(options={"types_by_annex": False}).give("ann", "8C"))
    app.drag(*held(match, ["8C"]), "plate:bob").click("Type: most wounds").click("Type: Explode")
    app.right_click(*held(match, ["8C"])).choose("Pound ♣: × 3 Maim").click_main()
    assert match.moves[-1].move == "attack 8C on bob as pound"


def test_each_step_of_an_attack_gets_a_beat():
    table = Table(people=("You", "")).give("ann", "QH").play("attack QH on bob")
    before = GAME.view(table.state, 1)
    events = GAME.apply(table.state, GAME.parse_move("pass"))
    beats = T13Presenter(PresenterContext(GAME.view(table.state, 1), before)).beats(events)
    titles = [beat.frame(LEAST_SIZE).prompt.title.split(":")[0] for beat in beats]
    assert titles == [
        "Bob plays no card in defence.",
        "Bob’s Rook cannot soak it",
        "Bob takes a Mortal.",
    ]


def test_the_gavel_wounds_and_the_party_goes_on_to_an_interlude(app):
    sit(app, alone())
    app.right_click("plate:ann").choose("Rule on Ann").click("Give a wound: suit").choose("Hearts")
    for level in ("Mortal", "Distract"):
        app.click("Give a wound: level").choose(level).click("Give a wound")
    app.press("Escape").end_scene("party wins")
    app.click("Go on with this party").click("Begin").tap("annex:ann:0").click("Let time pass")
    assert "A Distract costs it a Success Level" in app.log
    assert "Mortal ♥" in app.pieces["wound:ann:0"].tip
    assert "Boon 1" in app.pieces["wound:ann:0"].tip
    assert not app.press("Space").is_over
    assert app.click("End the interlude").is_over


def test_the_largest_ordeal_has_no_overlap(app):
    kit = {"defences": ["Buckler", "Chain mail", "Thick hide"]}
    cast = [sheet(f"{name} of the long name", **kit) for name in "ABCDEFGH"]
    stages = [{"name": "A Stage with a long name", "difficulty": 60}] * 8
    table = alone(cast[:4], cast[4:], kind="chase", stages=stages)
    first, *_, last = table.board.fighters
    table.play(*(f"wound {first} maim {suit}" for suit in ("clubs", "hearts", "spades")))
    sit(app, table.prepare(first, "2D 3D 4D 5D").give(first, "9S").play(f"attack 9S on {last}"))
    for kinds in (
        ("plate", "gate", "stage", "deck", "discards", "prepare", "pool"),
        ("annex", "layer", "wound", "blow", "token"),
    ):
        boxes = [
            QRectF(p.at.x - p.size.width / 2, p.at.y - p.size.height / 2, *p.size)
            for p in app.pieces.values()
            if p.key.kind in kinds
        ]
        assert len(boxes) > 20
        assert all(QRectF(0, 0, *app.felt.gestures.felt).contains(box) for box in boxes)
        assert not any(a.intersects(b) for a, b in combinations(boxes, 2))


def test_the_lane_keeps_an_attack_until_the_next_turn_is_taken(app):
    match = sit(app, alone().give("ann", "QH"))
    app.drag(*held(match, ["QH"]), "plate:bob").press("Space", "X")
    assert app.pieces["gate:3"].art.reason == "Mortal."
    assert "gate:3" not in app.press("D").pieces


@pytest.mark.parametrize(("encounter", "seed"), [(FIGHT, 1), (CHASE, 2)], ids=["fight", "chase"])
def test_any_hint_is_laid_out_so_that_the_main_button_plays_it(encounter, seed):
    match, chance = match_for(encounter, "You", "You", seed=seed), Chance(seed)
    while decision := match.decision:
        view = match.view(decision.seat)
        presenter = T13Presenter(PresenterContext(view, None, frozenset([decision.seat]), True))
        move = chance.choice(GAME.candidates(view))
        draft = presenter.draft_for(presenter.open_draft(None), move)
        main = presenter.frame(draft, LEAST_SIZE).prompt.main
        assert main.intent().answers == ((decision.seat, move),)
        match.play(move)


def test_a_hinted_annex_is_pointed_out_and_a_card_that_pays_says_so(app):
    match = sit(app, alone().give("ann", "KS 8H"))
    app.lay_out(GAME.parse_move("use 1"))
    assert app.pieces["annex:ann:0"].art.state == "This one"
    assert app.prompt.main.label == "Use First"
    assert app.prompt.text.startswith("Draw 2 and play up to 3.")
    app.click("Use First").lay_out(GAME.parse_move("attack KS 8H on bob grt 1"))
    arts = [app.pieces[key].art for key in held(match, ["KS", "8H"])]
    assert [art.is_dim for art in arts] == [False, True]


@pytest.mark.parametrize("seed", range(2))
def test_a_duel_played_by_suggestion_is_the_adepts_own(app, seed):
    app.open(match := match_for(DUEL, "You", None, seed=seed))
    suggestions = 0
    while not app.is_over and match.position < 40:
        position, view = match.position, match.view(1)
        if app.prompt.main.label == "Suggest":
            app.press("S").click_main()
            assert match.moves[position].move == str(GAME.agents["adept"](view, Chance(0)))
            suggestions += 1
        else:
            app.click_main()
    assert suggestions > 2


def test_space_lays_out_a_defence_or_its_refusal_before_it_makes_either(app):
    table = alone().give("ann", "QH").give("bob", "AC").play("attack QH on bob")
    match = sit(app, table)
    assert app.press("Space").prompt.text.startswith("Defend with ")
    assert match.position == 0
    app.press("C", "X")
    assert match.moves[0].move == "pass"


def test_an_attack_says_what_turns_it_costs_and_the_rest_is_in_plain_words(app):
    match = match_for(DUEL, "You", "You")
    me = match.state.board.decider
    at = next(at for at in range(len(me.rts)) if me.tier(at) == 2)
    tile, foe = f"annex:{me.id}:{at}", match.state.board.standing(1 - me.side)[0]
    assert app.open(match).pieces[tile].art.state == "Costs 2 turns"
    assert not app.pieces[f"annex:{foe.id}:0"].art.is_lit
    assert "lose two turns" in app.tap(tile).prompt.text
    app.press("Space").drag(*held(match, match.state.faces(f"pool:{me.id}")[:1]), f"plate:{foe.id}")
    assert app.pieces["tray-text"].art.text.startswith("If nothing stops it")
    assert "lose two turns" in app.pieces["cost"].art.text
    outlook = Outlook((("no wound", 0.7), ("a Maim", 0.3)))
    [likely] = outlook_badges(outlook, app.table.frame.pieces)
    assert likely.art.text == "Likely: 70% no wound; 30% a Maim"
    app.press("Space")
    assert app.pieces[tile].art.state == f"Ready in {me.sheet.annexes[at].rt}"
    assert app.pieces[f"plate:{me.id}"].art.ribbon == "Loses 2 turns"


def test_plates_show_a_foes_abilities_and_what_they_have_done(app):
    bob = sheet("Bob", foe_abilities=["grabs", "poison"], own_ability="Hates cats.")
    table = alone(foes=[bob]).give("bob", "8S").play("pass", "attack 8S on ann", "pass")
    sit(app, table)
    assert app.pieces["plate:ann"].art.afflictions == ("Grabbed", "Poisoned")
    assert "until Bob is wounded" in app.pieces["plate:ann"].tip
    assert all(words in app.pieces["plate:bob"].tip for words in ("Grabs (our rule)", "Hates cats"))


def test_a_crowded_fan_keeps_each_caption_in_sight(app):
    match = sit(app, alone().give("ann", "2S 3S 4S 5S 6S 7S 8S 9S 10S AS"))
    under, over = (app.pieces[key] for key in held(match, ["2S", "3S"]))
    assert under.art.uncovered * under.scale <= over.at.x - under.at.x + 1 < under.size.width


def test_one_blow_travels_from_gate_to_gate():
    table = Table(people=("You", "")).give("ann", "QH").play("attack QH on bob")
    before = GAME.view(table.state, 1)
    events = GAME.apply(table.state, GAME.parse_move("pass"))
    beats = T13Presenter(PresenterContext(GAME.view(table.state, 1), before)).beats(events)
    pieces = [each for beat in beats for each in beat.frame(LEAST_SIZE).pieces]
    first, second = (each.at.x for each in pieces if str(each.key) == "blow:0")
    assert first < second
