"""Correcting what was entered."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QSpinBox, QVBoxLayout, QWidget

from lupaus_gui.rules.errors import BarredBid, TricksDoNotAddUp
from lupaus_gui.rules.sheet import Row
from lupaus_gui.rules.table import place_of, seat_at
from lupaus_gui.saves.record import Record
from lupaus_gui.text.words import names, shortened, words
from lupaus_gui.ui.widgets.dialog_buttons import DialogButtons
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.notices import announce
from lupaus_gui.ui.widgets.window_size import open_at


class CorrectionDialog(QDialog):
    """It gathers `rows` by deal, and can be accepted only while the rules allow them all. It opens at `seat`."""

    def __init__(self, record: Record, number: int, seat: int, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Correct a deal"))
        self._sheet, self._names = record.sheet, names(record.players)
        self.rows: dict[int, Row] = {}
        sheet, seats = record.sheet, range(record.sheet.players)
        self.deals = QComboBox()
        self.deals.setAccessibleName(self.tr("Deal"))
        for deal in range(len(sheet.rows)):
            self.deals.addItem(f"{words.deal_of(deal, len(sheet.sizes))} · {words.cards(sheet.sizes[deal])}")
        self.deals.setCurrentIndex(number)
        self.deals.currentIndexChanged.connect(self._show_deal)
        self._captions = [Label() for _ in seats]
        self.bids, self.tricks = [QSpinBox() for _ in seats], [QSpinBox() for _ in seats]
        content = QWidget()
        grid = QGridLayout(content)
        grid.setContentsMargins(0, 8, 0, 0)
        grid.setColumnStretch(0, 1)
        for place, caption in enumerate(self._captions):
            grid.addWidget(caption, place + 1, 0)
        for column, (title, boxes) in enumerate(((self.tr("Bid"), self.bids), (self.tr("Tricks"), self.tricks)), 1):
            grid.addWidget(Label(title, bold=True), 0, column)
            for place, box in enumerate(boxes):
                box.setAlignment(Qt.AlignmentFlag.AlignRight)
                box.setMinimumWidth(self.fontMetrics().height() * 4)
                box.valueChanged.connect(self._edited)
                grid.addWidget(box, place + 1, column)
        grid.setRowStretch(sheet.players + 1, 1)
        self.problem = Label(bold=True, wrap=True)
        self.problem.setMinimumHeight(self.fontMetrics().height() * 3)
        buttons = DialogButtons(self)
        self.ok = buttons.ok
        layout = QVBoxLayout(self)
        for part in (self.deals, Scrolled(content), self.problem, buttons):
            layout.addWidget(part)
        self._show_deal()
        widest = max(self.fontMetrics().horizontalAdvance(self._dealer(shortened(name))) for name in self._names)
        grid.setColumnMinimumWidth(0, widest)
        first = self.bids[min(place_of(sheet.dealer(number), seat, sheet.players), len(sheet.row(number).bids) - 1)]
        first.setFocus()
        first.selectAll()
        open_at(self, self.sizeHint().expandedTo(QSize(self.fontMetrics().height() * 22, 0)))

    @property
    def number(self) -> int:
        return self.deals.currentIndex()

    def _dealer(self, name: str) -> str:
        return self.tr("{name} (dealer)").format(name=name)

    def _edited(self) -> None:
        entries = (tuple(box.value() for box in boxes if box.isEnabled()) for boxes in (self.bids, self.tricks))
        self.rows[self.number] = Row(*entries)
        self._check()

    def _show_deal(self) -> None:
        """In the order of bidding. What the deal under way has not reached is left to the pad."""
        sheet, number = self._sheet, self.number
        row = self.rows.get(number, sheet.row(number))
        for place, caption in enumerate(self._captions):
            seat = seat_at(sheet.dealer(number), place, sheet.players)
            name = shortened(self._names[seat])
            caption.setText(self._dealer(name) if seat == sheet.dealer(number) else name)
            self.bids[place].setAccessibleName(self.tr("Bid: {name}").format(name=name))
            self.tricks[place].setAccessibleName(self.tr("Tricks: {name}").format(name=name))
            for box, entries in zip((self.bids[place], self.tricks[place]), row, strict=True):
                with QSignalBlocker(box):
                    box.setEnabled(place < len(entries))
                    box.setSpecialValueText("" if box.isEnabled() else "–")
                    box.setMaximum(sheet.sizes[number])
                    box.setValue(entries[place] if box.isEnabled() else 0)
        self._check()

    def _check(self) -> None:
        """The problem of the deal that shows comes first. That of another is told with its number."""
        numbers = sorted(self.rows, key=lambda number: number != self.number)
        number, problem = next(((one, why) for one in numbers if (why := self._problem(one))), (self.number, ""))
        if number != self.number:
            problem = f"{words.deal_of(number, len(self._sheet.sizes))}: {problem}"
        self.problem.setText(problem)
        announce(self.problem, problem)
        self.ok.setEnabled(not problem)

    def _problem(self, number: int) -> str:
        row, cards = self.rows[number], self._sheet.sizes[number]
        try:
            self._sheet.with_row(number, row)
        except BarredBid:
            return words.hook(row.bids[-1], cards)
        except TricksDoNotAddUp:
            text = self.tr("The tricks add up to {sum}, but the deal has {tricks}.")
            return text.format(sum=sum(row.tricks), tricks=words.tricks(cards))
        return ""
