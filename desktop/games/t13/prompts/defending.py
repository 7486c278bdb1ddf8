"""Out of turn: the active defence, and each layer that leaves its wearer a choice."""

from collections.abc import Sequence
from dataclasses import replace

from desktop.games.t13.prompts.playing import Place, Playing
from desktop.games.t13.prompts.waiting import Waiting
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.draft import Draft
from desktop.games.t13.table.keys import ACTIVE_GATE, FIRST_LAYER_GATE, POOL, blow_key, gate_key
from desktop.games.t13.table.readouts import incoming_readout, readout_of
from desktop.table.choosing import handles_for
from desktop.table.frame import Interaction, Prompt, Readout
from desktop.table.intents import SUGGEST, Action, Edit, Refusal
from desktop.table.keys import FELT, PieceKey
from desktop.table.presenter import DropResult
from engines.core.phrases import capitalised, counted, figured
from engines.core.preview import Step
from engines.games.t13.ai.adept import best_move
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import plans
from engines.games.t13.rules.defence import can_soak, soak_pips
from engines.games.t13.rules.legality import obstacle_to
from engines.games.t13.rules.moves import Move, Plain, Purpose, Soak
from engines.games.t13.rules.names import card_name, level_name
from engines.games.t13.rules.preview import calculate, threatened

_ROLL, _DECLINE = "Roll", "Let it through"


class Defending(Playing):
    def places(self, draft: Draft) -> dict[PieceKey, Place]:
        blows = map(blow_key, range(len(self.board.incoming.blows)))
        return dict.fromkeys((ACTIVE_GATE, *blows), Place("Defend", Purpose.DEFEND))

    def prompt(self, draft: Draft) -> Prompt:
        declining = self.passing("Do not defend")
        if self.board.action or draft.cards:
            title = self.title(f"defend with {self.allowance}")
            if not (draft.cards or draft.purpose):
                return Prompt(title, "Drop each on Active defence.", SUGGEST, declining)
            main, extras = (
                self.button("Defend", self.play_of(draft)),
                (*declining, self.clear(draft)),
            )
            return Prompt(title, self.cost_of(draft), main, extras, self.buying(draft))
        ways = ["drop one card on Active defence for free"] if self.faces else []
        if self.me.ready_annexes():
            ways.append("click a gold Annex to draw more")
        return Prompt(
            self.title(f"defend against {self.board[self.board.incoming.who].name}"),
            capitalised(f"{', or '.join(ways)}."),
            SUGGEST,
            declining,
        )

    def readout(self, draft: Draft) -> Readout | None:
        return super().readout(draft) or incoming_readout(
            self.board,
            Step(
                "To drop it a level, beat",
                figured(plans.incoming_pips(self.board), "Pip"),
                Rule.ACTIVE,
            ),
            Step("To cancel a card, play one as high", "its suit, or ♣", Rule.ACTIVE),
        )


class RollingToSoak(Waiting):
    def prompt(self, draft: Draft) -> Prompt:
        text = "This attack has already cost you a turn, so the roll is free."
        if plans.grt_for(self.board, 1):
            text = "If the roll soaks anything, you lose a turn."
        extras = self.button(_DECLINE, Plain.PASS, "X"), self.button(_ROLL, Plain.ROLL, "R")
        title = self.title(f"soak with {plans.layer_met(self.board).name}?")
        return Prompt(title, text, SUGGEST, extras)

    def readout(self, draft: Draft) -> Readout | None:
        attack, dice = self.board.incoming, plans.layer_met(self.board).dice
        scores = dict.fromkeys((dice.number, round(dice.mean), dice.number * dice.sides))
        steps = (
            Step(
                f"{score} on {dice} leaves",
                threatened(
                    self.board,
                    soak_pips(attack.blows, score, dice.max_soak, attack.penetration).blows,
                ),
                Rule.PIP_SOAK,
            )
            for score in scores
        )
        return incoming_readout(self.board, *steps)


class Soaking(Waiting):
    def open(self, previous: Draft) -> Draft:
        """The adept's choice, for the player to amend."""
        return replace(self.draft_for(best_move(self.view) if self.faces else Soak()), advised=None)

    def draft_for(self, move: Move) -> Draft:
        assert isinstance(move, Soak)
        if not move.pairs:
            return Draft(advised=move)
        cards = handles_for([face for face, _ in move.pairs], self.faces)
        return Draft(cards, blows=tuple(blow for _, blow in move.pairs))

    def _move(self, draft: Draft) -> Soak:
        return Soak(tuple(zip(self.faces_of(draft.cards), draft.blows, strict=True)))

    @property
    def _blows(self) -> dict[PieceKey, int]:
        return {blow_key(at): at for at in range(len(self.board.incoming.blows))}

    @property
    def _gate(self) -> PieceKey:
        return gate_key(FIRST_LAYER_GATE + self.board.incoming.place)

    def _likeliest(self, draft: Draft) -> int:
        """A card dropped on the layer itself meets the highest blow that is within its reach."""
        attack, most = self.board.incoming, plans.layer_met(self.board).dice.max_soak

        def fitness(at: int) -> tuple[bool, bool, int]:
            blow = attack.blows[at]
            return can_soak(blow, most, attack.penetration), at not in draft.blows, blow.pips

        return max(range(len(attack.blows)), key=fitness)

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        display.laid = draft.cards
        display.interactions |= dict.fromkeys(self.pool, Interaction.DRAG)
        display.drop_targets |= {POOL, self._gate, *self._blows}
        return display

    def prompt(self, draft: Draft) -> Prompt:
        layer, most = plans.layer_met(self.board), counted(self.board.incoming.allowance, "card")
        decline = self.button(_DECLINE, Soak(), "X")
        return Prompt(
            self.title(f"soak with {layer.name}"),
            f"Drop a low card on an attacking card, to take its place. You may play {most}.",
            self.button("Soak", self._move(draft)) if draft.cards else SUGGEST,
            (decline, self.clear(draft)) if draft.cards else (decline,),
        )

    def readout(self, draft: Draft) -> Readout | None:
        if draft.cards:
            return readout_of("Soak", calculate(self.view, self._move(draft)))
        max_soak = plans.layer_met(self.board).dice.max_soak
        return incoming_readout(
            self.board, Step("It meets cards up to", figured(max_soak, "Pip"), Rule.PASSIVE)
        )

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        card = self.pool.get(source)
        blow = self._likeliest(draft) if target == self._gate else self._blows.get(target)
        pairs = [
            (c, b) for c, b in zip(draft.cards, draft.blows, strict=True) if card != c and blow != b
        ]
        if card and blow is not None:
            pairs = [*pairs, (card, blow)][-self.board.incoming.allowance :]
        elif card not in draft.cards or target not in (POOL, FELT):
            return None
        new = Draft(tuple(c for c, _ in pairs), blows=tuple(b for _, b in pairs))
        if obstacle := obstacle_to(self.view, self._move(new)):
            return DropResult(Refusal.of(obstacle))
        found = calculate(self.view, self._move(new))
        return DropResult(
            Edit(new), found.title, found.formula, readout_of("Soak", found), target != FELT
        )

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        blows = self.board.incoming.blows
        labels = {
            at: f"Soak the {level_name(blows[b].level)}, {card_name(blows[b].face)}"
            for at, b in self._blows.items()
        }
        return self.drops(draft, key, {POOL: "Take back"} | labels)
