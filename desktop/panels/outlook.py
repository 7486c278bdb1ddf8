"""What is coming, in words: the likely result of the move laid out, and who is in danger."""

from PySide6.QtWidgets import QWidget

from desktop.widgets.basics import column, paragraph
from engines.coaching.outlook import Outlook, rounded

_MOST_NAMED = 3
_TIP = "From playing this move out on cards that you cannot see, with the adept moving for all."


class OutlookPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._results = paragraph(look="small", tip=_TIP)
        self._dangers = paragraph(look="danger", tip=_TIP)
        self.setLayout(column(self._results, self._dangers, spacing=2))

    def show_outlook(self, outlook: Outlook) -> None:
        results = outlook.likeliest
        dangers = [f"{who.name} {rounded(chance)}" for who, chance in outlook.dangers]
        self._results.setText(f"Likely: {'; '.join(results[:_MOST_NAMED])}.")
        self._dangers.setText(
            f"May fall before your next turn: {', '.join(dangers[:_MOST_NAMED])}."
        )
        self._results.setVisible(bool(results))
        self._dangers.setVisible(bool(dangers))
        self.setVisible(bool(results or dangers))
