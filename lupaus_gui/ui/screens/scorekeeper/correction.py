"""Correcting what was entered."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from lupaus_gui.rules.errors import BarredBid, RuleError, TricksDoNotAddUp
from lupaus_gui.rules.sheet import Row
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.words import names, shortened, words
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.felt_dialog import FeltDialog
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Plate
from lupaus_gui.ui.widgets.paper_fields import PaperChoice, PaperNumber

_NO_BID = -1


class CorrectionDialog(FeltDialog):
    """It gathers `rows` by deal, and opens at `seat`. A row that breaks the rules must be owned to `as_played`."""

    def __init__(self, record: Record, number: int, seat: int, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(self.tr("Correct a deal"), preferences, parent)
        self._sheet, self._names = sheet, _ = record.sheet, names(record.players)
        self.rows: dict[int, Row] = {}
        self._owned = set(sheet.irregular)
        written, places = range(len(sheet.rows)), range(sheet.players)
        deals = (f"{words.deal_of(deal, len(sheet.sizes))} · {words.cards(sheet.sizes[deal])}" for deal in written)
        self.deals = PaperChoice(self.tr("Deal"), deals, letters=24)
        self.deals.setCurrentIndex(number)
        self.deals.currentIndexChanged.connect(self._show_deal)
        self.head.addWidget(self.deals)
        self._captions = [Label() for _ in places]
        self.bids, self.tricks = ([PaperNumber("", range(1)) for _ in places] for _ in range(2))
        plate, grid = Plate(), QGridLayout()
        plate.column.addLayout(grid)
        self.body.addWidget(plate)
        grid.setSpacing(0)
        grid.setColumnStretch(0, 1)
        for place, caption in enumerate(self._captions):
            grid.addWidget(caption, place + 1, 0)
        for column, (title, boxes) in enumerate(((self.tr("Bid"), self.bids), (self.tr("Tricks"), self.tricks)), 1):
            grid.addWidget(Label(title, bold=True), 0, column, Qt.AlignmentFlag.AlignCenter)
            for place, box in enumerate(boxes):
                box.valueChanged.connect(self._edited)
                grid.addWidget(box, place + 1, column)
        grid.setRowStretch(sheet.players + 1, 1)
        self.as_played = FeltButton(self.tr("It was played so"))
        self.as_played.setCheckable(True)
        self.as_played.clicked.connect(self._own)
        self.foot.insertWidget(0, self.as_played)
        widest = max(self.fontMetrics().horizontalAdvance(self._dealer(shortened(name))) for name in self._names)
        grid.setColumnMinimumWidth(0, widest)
        self._show_deal()
        self.fit(26)
        bidders = sheet.bidders(number)
        first = self.bids[min(bidders.index(seat) if seat in bidders else 0, len(sheet.row(number).bids) - 1)]
        first.setFocus()
        first.selectAll()

    @property
    def number(self) -> int:
        return self.deals.currentIndex()

    def _row(self, number: int) -> Row:
        return self.rows.get(number, self._sheet.row(number))

    def _dealer(self, name: str) -> str:
        return self.tr("{name} (dealer)").format(name=name)

    def _edited(self) -> None:
        given = ([box.value() for box in boxes if box.isEnabled()] for boxes in (self.bids, self.tricks))
        self.rows[self.number] = Row(*(tuple(one for one in entries if one != _NO_BID) for entries in given))
        self._owned.discard(self.number)
        self._check()

    def _own(self, owned: bool) -> None:
        self.rows[self.number] = self._row(self.number)
        self._owned = self._owned | {self.number} if owned else self._owned - {self.number}
        self._check()

    def _show_deal(self) -> None:
        """In the order of bidding. What the deal has not reached is left to the pad, but for the dealer's bid."""
        sheet, number = self._sheet, self.number
        bidders, written = sheet.bidders(number), sheet.row(number)
        for place, caption in enumerate(self._captions):
            name = shortened(self._names[bidders[place]]) if place < len(bidders) else ""
            caption.setText(self._dealer(name) if place == len(bidders) - 1 else name)
            self.bids[place].setAccessibleName(self.tr("Bid: {name}").format(name=name))
            self.tricks[place].setAccessibleName(self.tr("Tricks: {name}").format(name=name))
            for box, entries, had in zip(
                (self.bids[place], self.tricks[place]), self._row(number), written, strict=True
            ):
                due = box is self.bids[place] and place == len(had) == len(bidders) - 1
                with QSignalBlocker(box):
                    box.setEnabled(place < len(had) or due)
                    box.setSpecialValueText("" if place < len(had) else "–")
                    box.setRange(0 if place < len(had) else _NO_BID, sheet.sizes[number])
                    box.setValue(entries[place] if place < len(entries) else _NO_BID)
            for part in (caption, self.bids[place], self.tricks[place]):
                part.setVisible(place < len(bidders))
        self._check()

    def _check(self) -> None:
        """The problem of the deal that shows comes first. That of another is told with its number."""
        shown, owned = self.number, self.number in self._owned
        self.as_played.setEnabled(bool(self._problem(shown)) and self._can_stand(shown))
        self.as_played.setChecked(owned)
        numbers = sorted(self.rows.keys() - self._owned, key=lambda number: number != shown)
        number, problem = next(((one, why) for one in numbers if (why := self._problem(one))), (shown, ""))
        if number != shown:
            problem = f"{words.deal_of(number, len(self._sheet.sizes))}: {problem}"
        if owned and not problem:
            self.tell(self.tr("The deal counts as it was played, and has a star on the sheet."), blocks=False)
        else:
            self.tell(problem)

    def _can_stand(self, number: int) -> bool:
        try:
            self._sheet.with_row(number, self._row(number), as_played=True)
        except RuleError:
            return False
        return True

    def _problem(self, number: int) -> str:
        row, cards = self._row(number), self._sheet.sizes[number]
        try:
            self._sheet.with_row(number, row)
        except BarredBid:
            return words.hook(row.bids[-1], cards)
        except TricksDoNotAddUp:
            text = self.tr("The tricks add up to {sum}, but the deal has {tricks}.")
            return text.format(sum=sum(row.tricks), tricks=words.tricks(cards))
        return ""
