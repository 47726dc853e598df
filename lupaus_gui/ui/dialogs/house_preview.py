"""What a choice of house rules comes to: its deals and its points."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.text.house_words import house_words
from lupaus_gui.ui.paint.art.suits import pip
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT, felt_colour
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Paper


class Preview(Paper):
    def __init__(self, players: int) -> None:
        super().__init__()
        self._players, self._staircase = players, Staircase(players)
        self.deals, self._trump, self._scoring = Label(wrap=True), Label(wrap=True), Label(wrap=True)
        table = QGridLayout()
        self.examples = [
            [Label(bold=row == 0 or column == 3) for column in range(len(line))]
            for row, line in enumerate(house_words.scoring_examples(LUPAUS))
        ]
        for row, cells in enumerate(self.examples):
            for column, cell in enumerate(cells):
                table.addWidget(
                    cell, row, column, Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
                )
        layout = self.column
        layout.addWidget(Label(self.tr("Deals for %n player(s)", "", players), 1.15, bold=True, wrap=True))
        layout.addWidget(self._staircase, 1)
        for text in (self.deals, self._trump):
            text.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            layout.addWidget(text)
        layout.addWidget(Label(self.tr("Points"), 1.15, bold=True))
        self._scoring.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        layout.addWidget(self._scoring)
        table.setVerticalSpacing(1)
        layout.addLayout(table)

    def sizeHint(self) -> QSize:
        return QSize(24, 25) * self.fontMetrics().height()

    def show_rules(self, rules: HouseRules) -> None:
        self._staircase.show_rules(rules, self._players)
        pack = f" {house_words.pack(rules, self._players)}" * rules.short_pack
        self.deals.setText(house_words.deals(rules, self._players) + pack)
        self._trump.setText(house_words.trump(rules))
        self._scoring.setText(house_words.scoring(rules))
        for cells, texts in zip(self.examples, house_words.scoring_examples(rules), strict=True):
            for cell, text in zip(cells, texts, strict=True):
                cell.setText(text)


class Staircase(QWidget):
    """A pile of cards for each deal, with its trump where that is known beforehand. The labels say the same."""

    def __init__(self, players: int) -> None:
        super().__init__()
        self.rules, self._players = LUPAUS, players
        self.setMinimumHeight(96)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_rules(self, rules: HouseRules, players: int) -> None:
        self.rules, self._players = rules, players
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        sizes, area = self.rules.hand_sizes(self._players), QRectF(self.rect()).adjusted(12, 12, -12, -10)
        step = min(area.width() / len(sizes), 2 * self.fontMetrics().height())
        suit_size = 0 if self.rules.turns_a_card else min(step * 0.7, 13)
        rise = min((area.height() - suit_size - 4) / max(sizes), step * 1.4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(felt_colour("green"))
            painter.drawRoundedRect(self.rect(), 8, 8)
            for number, cards in enumerate(sizes):
                x = area.center().x() + (number - (len(sizes) - 1) / 2) * step
                for card in range(1, cards + 1):
                    painter.setBrush(ACCENT if card == cards else ON_FELT)
                    top = area.bottom() - suit_size - 2 - card * rise
                    painter.drawRoundedRect(QRectF(x - step * 0.4, top, step * 0.8, rise * 0.72), 1.5, 1.5)
                if (trump := self.rules.trump_suit(number, None)) is not None:
                    painter.fillPath(pip(trump, x, area.bottom() - suit_size / 2 + 2, suit_size), ON_FELT)
