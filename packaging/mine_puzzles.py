"""Mine a game's puzzles from games between adepts, and write them to `assets/puzzles/`.

Run: python packaging/mine_puzzles.py SYSTEM [COUNT]

It keeps the puzzles that still play as they were written, and adds more until there are enough.
"""

import json
import sys
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain, count, islice
from pathlib import Path

import assets
from engines.adventures.scene_graph import encounter_rules_of
from engines.ai.search import evaluator_of, win_chances
from engines.core.chance import Chance, Stream
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import CHECK, FOES, PARTY
from engines.core.errors import FacedownError
from engines.core.records import Json
from engines.core.scene_ideas import Wishes
from engines.game import AnyGame
from engines.puzzles.full_games import holds_to_the_end, novices_play
from engines.puzzles.judging import AS_GOOD, verdict_on
from engines.puzzles.mining import puzzles_in
from engines.puzzles.puzzle import Puzzle, PuzzleSet, seating_for
from engines.registry import game_named

USUAL_COUNT = 100
_MOST_OF_A_THEME = 0.3
_GAMES_TO_AN_ENCOUNTER = 6
_LARGEST_PARTY, _MOST_FOES = 3, 5
_ONE_CHECK_IN = 3


def even_encounter(game: AnyGame, chance: Chance) -> EncounterBase:
    """Of ready characters only, and small enough to be taken in at a glance."""
    rules = encounter_rules_of(game)
    heroes = [each for each in rules.ready(PARTY) if rules.can_lead(each)]
    if rules.most[PARTY] == 1:
        own, rival = chance.sample(heroes, 2)
        scene = chance.choice([e for e in game.encounters() if len(rules.sheets(e, FOES)) == 1])
        paired: EncounterBase = rules.splice(rules.with_party(scene, [own]), FOES, 0, rival)
        return worn(paired.but(name=f"{own.name} against {rival.name}", text=""), chance)
    heroes = [each for each in heroes if each.name not in rules.scene_ideas.foes(())]
    party = chance.sample(heroes, 1 + chance.below(_LARGEST_PARTY))

    def unevenness(scene: EncounterBase) -> float:
        state, _ = game.start(scene, seating_for(game, scene, PARTY), 0)
        return abs(win_chances(game, state)[PARTY] - 0.5)

    if (check := rules.templates(party).get(CHECK)) and not chance.below(_ONE_CHECK_IN):
        [figure, *_] = rules.difficulties(check)
        even_check: EncounterBase = min(map(figure.set, figure.allowed), key=unevenness)
        return even_check
    ideas = islice(rules.scene_ideas.ideas(Wishes(party), chance), 3)
    scenes = [
        each for idea in ideas for each in idea if len(rules.sheets(each, FOES)) <= _MOST_FOES
    ]
    if chance.below(4):
        scenes = [worn(each, chance) for each in scenes]
    evenest: EncounterBase = min(scenes, key=unevenness)
    return evenest


def worn(encounter: EncounterBase, chance: Chance) -> EncounterBase:
    """With everyone hurt already, so that more hangs on each play."""
    wounds = {
        name: {kind: most - chance.below(most // 2 + 1) for kind, most in islice(limits.items(), 1)}
        for name, limits in encounter.most_wounds().items()
    }
    return encounter.wounded(wounds)


def in_brief(game: AnyGame, encounter: EncounterBase) -> Json:
    """With each ready character written as its name."""
    rules = encounter_rules_of(game)
    names = {each.sheet.name for each in rules.members(encounter)}

    def brief(part: Json) -> Json:
        if isinstance(part, list):
            return [brief(each) for each in part]
        if isinstance(part, dict):
            return (
                part["name"]
                if part.get("name") in names
                else {k: brief(v) for k, v in part.items()}
            )
        return part

    data = encounter.model_dump(mode="json", exclude_defaults=True, exclude={"text", "notes"})
    return {key: brief(value) for key, value in data.items()}


def mined(game: AnyGame, first_seed: int, unwanted: Collection[str]) -> Iterator[Puzzle]:
    for seed in count(first_seed):
        chance = Chance.seeded(seed // _GAMES_TO_AN_ENCOUNTER, Stream.PUZZLE)
        if seed == first_seed or seed % _GAMES_TO_AN_ENCOUNTER == 0:
            written = in_brief(game, even_encounter(game, chance))
            encounter = game.encounter_type.model_validate(written)
        for each in puzzles_in(game, encounter, PARTY, seed, unwanted):
            yield Puzzle(
                id=f"{seed}-{len(each.moves)}",
                rating=each.rating,
                themes=each.themes,
                encounter=written,
                side=PARTY,
                seat=each.seat,
                seed=seed,
                moves=each.moves,
                solution=each.solution,
                lead=each.lead,
            )


def rechecked(game: AnyGame, puzzle: Puzzle) -> Puzzle | None:
    """With its theme as it is now named, unless it no longer plays or is judged as it was."""
    try:
        view, solution = puzzle.begin(game).view(puzzle.seat), game.parse_move(puzzle.solution)
        game.check(view, solution)
    except (FacedownError, ValueError):
        return None
    miss = verdict_on(game.id, view, novices_play(game, puzzle), solution, puzzle.lead)
    theme = evaluator_of(game).theme_of(view, solution)
    if not theme or miss.best - miss.played < 2 * AS_GOOD:
        return None
    return puzzle.but(themes=(theme, *puzzle.themes[1:]))


def main(system: str, wanted: int) -> None:
    game, path = game_named(system), Path(assets.__file__).parent / f"puzzles/{system}.json"
    old = PuzzleSet.model_validate_json(path.read_bytes()).puzzles if path.exists() else ()
    puzzles, counts, unwanted = list[Puzzle](), Counter[str](), set[str]()
    new = mined(game, 1 + max((each.seed for each in old), default=0), unwanted)
    for puzzle in chain(filter(None, (rechecked(game, each) for each in old)), new):
        is_new = all(
            (e.encounter, e.solution) != (puzzle.encounter, puzzle.solution) for e in puzzles
        )
        if (
            is_new
            and (theme := puzzle.themes[0]) not in unwanted
            and holds_to_the_end(game, puzzle)
        ):
            puzzles.append(puzzle)
            counts[theme] += 1
            unwanted.update(name for name, n in counts.items() if n >= wanted * _MOST_OF_A_THEME)
            print(
                len(puzzles), puzzle.id, puzzle.rating, puzzle.solution, *puzzle.themes, flush=True
            )
        if puzzle.id not in (each.id for each in old[:-1]) or len(puzzles) >= wanted:
            lines = ",\n".join(json.dumps(e.model_dump(), ensure_ascii=False) for e in puzzles)
            path.write_text(f'{{"puzzles": [\n{lines}\n]}}\n', encoding="utf-8")
        if len(puzzles) >= wanted:
            return


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else USUAL_COUNT)
