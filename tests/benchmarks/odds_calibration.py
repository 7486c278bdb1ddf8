"""How true Virtue-Walker's "chance to beat" is."""

from collections import defaultdict
from statistics import mean

from engines.core.chance import Chance
from engines.games.virtue_walker.ai.odds import chance_to_win, likely_values
from engines.games.virtue_walker.game import VIRTUE_WALKER as GAME
from engines.games.virtue_walker.rules.events import Revealed
from engines.games.virtue_walker.rules.holdings import lying_offering
from engines.games.virtue_walker.rules.moves import Side
from engines.games.virtue_walker.rules.preview import calculate_offering
from engines.games.virtue_walker.rules.resolution import beats
from engines.simulation.simulate import ai_seating
from tests.benchmarks.report import Report


def forecasts(seed):
    encounter = GAME.encounters()[0]
    state, _ = GAME.start(encounter, ai_seating(GAME, encounter, ["adept"]), seed)
    while decision := GAME.decision(state):
        view = GAME.view(state, 1)
        events = GAME.apply(state, GAME.agents["adept"](GAME.view(state, decision.seat), Chance(0)))
        for revealed in (each for each in events if isinstance(each, Revealed)):
            values = {each.who: each.value for each in revealed.offerings}
            for hero in view.board.on_side(Side.PARTY):
                value = calculate_offering(view, lying_offering(view, hero.id)).value
                for foe in view.board.linked_to(hero.id) if value is not None else ():
                    chance = chance_to_win(view, hero, value, likely_values(view, foe))
                    if chance is not None and foe.is_able:
                        yield chance, beats(value, values[foe.id])


def odds(size):
    games, bands = size(100), defaultdict(list)
    for seed in range(games):
        for chance, has_won in forecasts(seed):
            bands[min(4, int(chance * 5))].append((chance, has_won))
    return Report(
        f"Adepts play Virtue-Walker's starter encounter {games:,} times. Just before each reveal, "
        "the party's estimate for each link is set beside what the cards then show.",
        ["It said, on average", "The link was won", "Links"],
        [
            [*(f"{mean(column):.0%}" for column in zip(*pairs, strict=True)), len(pairs)]
            for _, pairs in sorted(bands.items())
        ],
    )
