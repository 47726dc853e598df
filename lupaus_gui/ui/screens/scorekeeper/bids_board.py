"""Everyone's bids, large, while the real cards are played."""

from math import ceil

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from lupaus_gui.play.scorekeeper import Question
from lupaus_gui.saves.record import Record
from lupaus_gui.text.words import names, shortened, words
from lupaus_gui.ui.paint.theme import ACCENT
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.fitting import swapped
from lupaus_gui.ui.widgets.labels import FittedText
from lupaus_gui.ui.widgets.notices import announce
from lupaus_gui.ui.widgets.panels import Plate


class BidsBoard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.balance, self.leader = FittedText(bold=True), FittedText(lines=2)
        self.bids: list[tuple[FittedText, FittedText]] = []
        self.go_on = FeltButton(self.tr("Enter the tricks"), scale=1.1, gold=True)
        self.setFocusProxy(self.go_on)
        self._plates = QWidget()
        whole, foot = QVBoxLayout(self), QHBoxLayout()
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self._plates, 60)
        whole.addWidget(self.balance, 10)
        whole.addLayout(foot)
        foot.addWidget(self.leader, 1)
        foot.addWidget(self.go_on, 1)

    def _seat(self, players: int) -> None:
        self.bids = [(FittedText(bold=True), FittedText(ACCENT, bold=True)) for _ in range(players)]
        grid, across = QGridLayout(plates := QWidget()), players if players < 4 else ceil(players / 2)
        grid.setSpacing(0)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, (name, bid) in enumerate(self.bids):
            plate, (row, column) = Plate(0.1), divmod(place, across)
            plate.column.addWidget(name, 1)
            plate.column.addWidget(bid, 3)
            grid.addWidget(plate, row, 2 * column + row * (players % 2), 1, 2)  # a shorter row is centred
        for column in range(2 * across):
            grid.setColumnStretch(column, 1)
        self._plates = swapped(self._plates, plates)

    def show_bids(self, record: Record, question: Question) -> None:
        """In the order of bidding."""
        sheet, called, bids = record.sheet, names(record.players), question.row.bids
        bidders = [called[seat] for seat in sheet.bidders(question.number)]
        if len(bidders) != len(self.bids):
            self._seat(len(bidders))
        for (name, figure), bidder, bid in zip(self.bids, bidders, bids, strict=True):
            name.peers = called
            name.setText(bidder)
            figure.setText(str(bid))
        surplus = sum(bids) - question.cards
        outlook = self.tr("a fight for tricks") if surplus > 0 else self.tr("tricks that nobody wants")
        outlook = outlook if surplus else self.tr("everyone can make it")
        self.balance.setText(f"{words.bid_balance(surplus)}: {outlook}")
        self.leader.setText(self.tr("{name} leads.").format(name=shortened(bidders[sheet.rules.first_leader(bids)])))
        said = ", ".join(f"{bidder} {bid}" for bidder, bid in zip(bidders, bids, strict=True))
        announce(self, f"{said}. {self.balance.text()}. {self.leader.text()}")
