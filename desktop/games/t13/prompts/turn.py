"""A turn: a Half Action, or the cards of a Full one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from desktop.games.t13.prompts.playing import Place, Playing
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.draft import Draft
from desktop.games.t13.table.keys import PREPARE, snare_key, stage_key
from desktop.table.choosing import ticked, toggled
from desktop.table.frame import Interaction, Prompt, Readout
from desktop.table.intents import SUGGEST, Action, ChangeView, Edit
from desktop.table.keys import DECK, TRAY, PieceKey, plate_key
from engines.core.phrases import figured, listed
from engines.core.preview import Step
from engines.games.t13.content.attack_types import NATURES, AttackType, type_of
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import plans
from engines.games.t13.rules.moves import Plain, Purpose, Use
from engines.games.t13.rules.names import card_names
from engines.games.t13.rules.state import prepared_by
from engines.games.t13.rules.strikes import PRINTED
from engines.games.t13.text.wording import type_explained, type_note


class Acting(Playing):
    def places(self, draft: Draft) -> dict[PieceKey, Place]:
        me, board = self.me, self.board
        places = {}
        if stage := board.stage_of(me):
            places[stage_key(me.progress.stage)] = Place(f"Try {stage.name}", Purpose.STUNT)
        for foe in board.standing(1 - me.side):
            places[plate_key(foe.id)] = Place(f"Attack {foe.name}", Purpose.ATTACK, foe.id)
        for friend in board.standing(me.side):
            places[plate_key(friend.id)] = Place(f"Heal {friend.name}", Purpose.HEAL, friend.id)
            for at in range(len(friend.snares)):
                places[snare_key(friend.id, at)] = Place(
                    f"Free {friend.name}", Purpose.FREE, friend.id
                )
        places[PREPARE] = Place("Prepare", Purpose.PREPARE)
        if board.action:
            # The tray carries on with the play in hand, or else begins the likeliest.
            first = next(iter(places.values()))
            same = (
                p
                for p in places.values()
                if p.purpose is draft.purpose and p.target in (None, *draft.targets)
            )
            places = {TRAY: next(same, first), **places}
        return places

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        display.aims = draft.targets
        display.interactions |= dict.fromkeys(self._further_targets(draft), Interaction.CLICK)
        if not self.board.action:
            display.interactions[DECK] = Interaction.CLICK
        if draft.cards:
            display.tray_text = self._summary(draft)
        elif self.board.action:
            display.tray_text = f"Play {self.allowance}"
        elif isinstance(draft.advised, Use):
            at, me = draft.advised.annex, self.me
            draws, name = (
                self.board.draws(me, at, draft.advised.for_cards),
                me.sheet.annexes[at].name,
            )
            display.tray_text = f"{name}: draw {draws}, and play up to {me.plays(at)}"
        if display.tray_text:
            display.trail, display.cost = (), self.cost_of(draft)
        return display

    def _summary(self, draft: Draft) -> str:
        play, readout = self.play_of(draft), self.readout(draft)
        joining = plans.joining(self.view, play.purpose)
        title = readout.title if readout else ""
        return f"{title} · with {card_names(joining)}" if joining else title

    def _further_targets(self, draft: Draft) -> dict[PieceKey, str]:
        side = self.board.standing(self.board[draft.targets[0]].side) if draft.targets else []
        return {plate_key(each.id): each.id for each in side if len(side) > 1}

    def prompt(self, draft: Draft) -> Prompt:
        if draft.cards or draft.purpose:
            play = self.play_of(draft)
            names = listed([self.board[who].name for who in draft.targets] or [""])
            text = "Add cards, or drag one back. " if self.most > 1 else ""
            if self._further_targets(draft):
                is_area = play.purpose is Purpose.ATTACK and self.me.hits_an_area(
                    self.board.annex_in_use
                )
                price = "nothing" if is_area else "3 Pips"
                text += f"Click another target to add it, for {price}."
            main = self.button(play.purpose.title(), play)
            stage = self.board.stage_of(self.me) if play.purpose is Purpose.STUNT else None
            title = self.title(f"try {stage.name}" if stage else f"{play.purpose} {names}".strip())
            chips = (*self.buying(draft), *self._type_chip(draft))
            return Prompt(title, text, main, (*self.passing("Pass"), self.clear(draft)), chips)
        uses = "on the Stage, " if self.board.stage_of(self.me) else ""
        uses += "on a foe to attack, on a friend to heal, or on Prepare."
        if self.board.action:
            title = self.title(f"play {self.allowance}")
            return Prompt(title, f"Drop each {uses}", SUGGEST, self.passing("Pass"))
        extras = (
            *self.passing("Pass"),
            self.button("Draw", Plain.DRAW, "D", "Draw one card. It uses this turn."),
            self.button("Concede", Plain.CONCEDE),
        )
        ways = (
            ["Click a gold Annex (a weapon or ability) to draw and play cards."]
            if self.me.ready_annexes()
            else []
        )
        if self.faces:
            ways.append(f"{'Or drop' if ways else 'Drop'} one card {uses}")
        return Prompt(
            self.title("take your turn"),
            " ".join(ways) or "With no card and no Annex ready, draw a card.",
            SUGGEST,
            extras,
            self._spending(draft),
        )

    def _types(self, draft: Draft) -> list[AttackType]:
        """Those that the attacker may name."""
        if draft.purpose is not Purpose.ATTACK or self.board.setting.options.types_by_annex:
            return []
        cards = plans.spread(self.view, self.play_of(draft)).cards
        return [kind for kind in AttackType if any(type_of(card.suit, kind) for card in cards)]

    def _named(self, draft: Draft, kind: AttackType) -> tuple[AttackType, ...]:
        """A type takes the place of any other of its suit, and a second choice takes it off."""
        others = tuple(each for each in draft.types if NATURES[each].suit is not NATURES[kind].suit)
        return others if kind in draft.types else (kind, *others)

    def _type_chip(self, draft: Draft) -> tuple[Action, ...]:
        """It steps through the types that do something other than multiply."""
        if not (types := self._types(draft)):
            return ()
        steps = [(), *((kind,) for kind in types if NATURES[kind].times == 1)]
        following = steps[
            (steps.index(draft.types) + 1) % len(steps) if draft.types in steps else 0
        ]
        name = listed([kind.title() for kind in draft.types] or ["most wounds"])
        tip = "Click for the next type with an effect. Right-click a played card for all its types."
        edit = partial(Edit, replace(draft, types=following))
        return (Action(f"Type: {name}", edit, tip=tip, is_on=bool(draft.types)),)

    def _spending(self, draft: Draft) -> tuple[Action, ...]:
        if not any(self.board.levels(self.me, annex) for annex in self.me.ready_annexes()):
            return ()
        tip = "A Full Action’s Success Levels change either its wounds or its draw."
        return tuple(
            Action(
                ticked(label, is_on),
                partial(ChangeView, replace(draft, for_cards=choice)),
                tip=tip,
                is_on=is_on,
            )
            for choice, label in ((False, "Levels on wounds"), (True, "On cards"))
            for is_on in [choice == draft.for_cards]
        )

    def readout(self, draft: Draft) -> Readout | None:
        me, board = self.me, self.board
        if draft.cards:
            return super().readout(draft)
        if board.action:
            annex = me.sheet.annexes[board.action.annex]
            note = type_explained(annex.attack) if board.setting.options.types_by_annex else ""
            return Readout("Full Action", title=annex.name, note=note)
        steps = [
            Step(
                me.sheet.annexes[at].name,
                f"draw {board.draws(me, at, draft.for_cards)}, play {me.plays(at)}",
                Rule.ANNEXES,
            )
            for at in me.ready_annexes()
        ]
        if prepared := self.view.faces(prepared_by(me.id)):
            steps.append(Step("Prepared", card_names(prepared), Rule.PREPARING))
        if me.progress.levels:
            steps.append(Step("Success Levels held", str(me.progress.levels), Rule.STAGES))
        if stage := board.stage_of(me):
            steps.append(
                Step(stage.name, figured(stage.difficulty - me.progress.pips, "Pip"), Rule.STAGES)
            )
            if stage.phases:
                left = stage.phases - max(0, me.progress.phases)
                steps.append(Step("Phases left for it", str(left), Rule.STAGES))
        title = f"in hand, of a limit of {me.limit}"
        return Readout(me.name, str(len(self.faces)), title, steps=tuple(steps))

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        if key == DECK and not self.board.action:
            return [self.button("Draw a card", Plain.DRAW)]
        if self.pool.get(key) in draft.cards and (types := self._types(draft)):
            suit = PRINTED[self.faces[self.pool[key]]].suit
            naming = [
                Action(
                    type_note(kind),
                    partial(Edit, replace(draft, types=self._named(draft, kind))),
                    is_on=kind in draft.types,
                )
                for kind in types
                if type_of(suit, kind)
            ]
            return [*super().actions(draft, key), *naming]
        if who := self._further_targets(draft).get(key):
            targets = toggled(draft.targets, who) or draft.targets
            label = f"{'Leave out' if who in draft.targets else 'Add'} {self.board[who].name}"
            return [Action(label, partial(Edit, replace(draft, targets=targets)))]
        return super().actions(draft, key)
