"""A scene's heroic action, tags, traits, house rules and deck."""

from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.game_ui.options_form import OptionsForm
from desktop.games.virtue_walker.editors.shelves import DECKS
from desktop.games.virtue_walker.editors.tags import tag_chips
from desktop.widgets.basics import Button, Part, framed, label, row
from desktop.widgets.choices import one_of, stepper
from desktop.widgets.fields import switch
from desktop.widgets.flow import Flow
from engines.core.phrases import listed
from engines.games.virtue_walker.content.characters import Trait, known_tags, standard_deck
from engines.games.virtue_walker.content.encounter import (
    HARDEST,
    OPTION_NAMES,
    USUAL_DIFFICULTY,
    Encounter,
    Kind,
)

_OPTION_TIPS = {
    "heal_cap": "A character regains at most two points in an encounter.",
    "pass_limit": "The cards turn over after three passes of revising.",
    "round_limit": "A fight or a debate is drawn after 100 rounds.",
    "harmless_healers": "A healer’s offering defends, but injures no one.",
    "patients_offer": "One who is being healed still makes an offering.",
}


class VirtueWalkerOptionsForm(OptionsForm[Encounter]):
    def _parts(self) -> list[Part]:
        scene = self.scene
        if scene.kind is Kind.REST:
            name, tip = "This ends an adventure: +1 level", "Each hero gains a level."
            return [framed(Flow(self._switch(name, "level_up", tip)))]
        traits = {t.name: t for sheet in (*scene.party, *scene.foes) for t in sheet.traits}
        return [
            *(self._heroic_action() if scene.kind is Kind.HEROIC else ()),
            label("Tags", "heading", tip="A trait that shares a tag with the scene gives +1."),
            tag_chips(
                scene.tags, lambda tags: self._choose(tags=tags), "the scene", len(known_tags())
            ),
            label("Traits that apply", "heading"),
            framed(Flow(*map(self._trait, traits.values()))),
            label("Departures and deck", "heading"),
            self._options(),
        ]

    def _trait(self, trait: Trait) -> Button:
        def rule(applies: bool) -> None:
            others = [name for name in scene.traits if name.casefold() != trait.name.casefold()]
            self._choose(traits=(*others, trait.name) if applies else tuple(others))

        scene = self.scene
        shared = [tag for tag in trait.tags if tag in scene.tags]
        tip = f"It applies while the scene has the tag {listed(shared, 'or')}." if shared else ""
        return switch(trait.name, trait.applies(scene.tags, scene.traits), rule, tip=tip)

    def _heroic_action(self) -> list[Part]:
        def set_difficulty(difficulty: int | None) -> None:
            self._choose(difficulty=difficulty)

        scene, difficulty = self.scene, self.scene.difficulty
        names = {hero.name: hero.name for hero in scene.party}
        ways = {None: "The Dealer’s offering", difficulty or USUAL_DIFFICULTY: "A set difficulty"}
        against = row(one_of(ways, difficulty, set_difficulty, "Against"))
        against.setStretch(0, 1)
        if difficulty is not None:
            allowed = range(1, HARDEST + 1)
            against.addWidget(stepper(difficulty, allowed, set_difficulty, "the difficulty"))
        hero = scene.hero if scene.hero in names else next(iter(names), None)
        return [
            label("Who attempts it", "heading"),
            one_of(names, hero, lambda name: self._choose(hero=name), "Hero"),
            label("Against", "heading"),
            against,
        ]

    def _options(self) -> QFrame:
        chips = [
            self._option(name, field, f"A departure from the game. {_OPTION_TIPS[field]}")
            for field, name in OPTION_NAMES.items()
        ]
        if not self._is_sequel:
            pick = partial(self._pick, "deck", "Choose a deck", DECKS, standard_deck())
            chips.append(Button(f"Deck: {self.scene.deck.name}…", pick, "chip"))
        return framed(Flow(*chips))
