"""The one prompt: who decides and what, with one main button."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from desktop.table.frame import Prompt
from desktop.table.intents import SKIP, Action, Intent
from desktop.widgets.basics import (
    Button,
    Part,
    as_caption,
    chip,
    column,
    framed,
    paragraph,
    refill,
    restyle,
    wrapping_row,
)
from desktop.widgets.flow import Flow
from engines.core.phrases import possessive, shortened


class PromptPanel(QFrame):
    peek_wanted = Signal()

    def __init__(self, perform: Callable[[Intent], None]) -> None:
        super().__init__()
        self.prompt = Prompt("")
        self._perform = perform
        self._title, self._text = paragraph(look="lead"), paragraph(look="small")
        self._options = column()
        self._main = Button("", self.press_main, "main")
        self._main.setObjectName("main")
        self._peek = Button("Peek", self.peek_wanted.emit, "link")
        self.setObjectName("prompt")
        self.setLayout(
            column(self._title, self._text, self._options, self._peek, self._main, margin=12)
        )

    def show_prompt(self, prompt: Prompt, peekers: Sequence[str]) -> None:
        """`peekers` are the names of those who may peek."""
        self.prompt = prompt
        self._title.setText(prompt.title)
        self._text.setText(prompt.text)
        self._text.setVisible(bool(prompt.text))
        whose = possessive(shortened(peekers[0], 10)) if len(peekers) == 1 else "your"
        self._peek.setText(as_caption(f"Peek at {whose} cards  (P)"))
        self._peek.setVisible(bool(peekers))
        options: list[Part] = []
        if prompt.chips:
            options.append(
                framed(
                    Flow(*(chip(c.label, c.is_on, self._doing(c), tip=c.tip) for c in prompt.chips))
                )
            )
        if prompt.extras:
            extras = wrapping_row(*map(self._extra, prompt.extras), spacing=6)
            options.append(extras)
        refill(self._options, *options)
        self._main.setVisible(prompt.main is not None)
        if prompt.main:
            self._main.setText(as_caption(f"{shortened(prompt.main.label, 20)}  (Space)"))
            self._main.setAccessibleName(prompt.main.label)
            restyle(self._main, ready=prompt.main.is_ready, quiet=prompt.main is SKIP)
        restyle(self, live=prompt.main is not None)

    def press_main(self) -> None:
        if self.prompt.main:
            self._perform(self.prompt.main.intent())

    def press_key(self, key: str) -> bool:
        """Returns whether the key belongs to one of the prompt's buttons."""
        actions = (*self.prompt.extras, *([self.prompt.main] if self.prompt.main else ()))
        action = next((each for each in actions if key and each.key == key), None)
        if action:
            self._perform(action.intent())
        return action is not None

    def _extra(self, action: Action) -> Button:
        button = Button(
            f"{action.label} ({action.key})" if action.key else action.label,
            self._doing(action),
            "extra",
            tip=action.tip,
        )
        button.setAccessibleName(action.label)
        return button

    def _doing(self, action: Action) -> Callable[[], None]:
        return lambda: self._perform(action.intent())
