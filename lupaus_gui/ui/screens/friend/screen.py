"""Both results deal by deal, or an offer to play the cards first."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from lupaus_gui.models.figures import FiguresModel
from lupaus_gui.models.sheet import promise_text
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.format import load
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.listing import scan
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.saves.summary import Summary
from lupaus_gui.text.house_words import differences
from lupaus_gui.text.words import number_text, shortened, words
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.theme import ACCENT
from lupaus_gui.ui.sheet.chart import LineChart, running_totals
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.faces import Faces
from lupaus_gui.ui.widgets.felt_screen import FeltScreen
from lupaus_gui.ui.widgets.figures import FiguresView
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.panels import Paper, Plate

_Own = list[tuple[Path, Record]]


def _own_series(home: Home, theirs: Record) -> Iterator[_Own | None]:
    """Last, the player's series of those cards if there is one: the first finished, or else one under way."""
    cards = Summary.of(theirs).cards
    for listing in scan(home):
        if listing and listing.whole:
            own = [(one, row) for row in listing.rows if (one := row.summary) and row.counts and one.cards == cards]
            own.sort(key=lambda pair: (not pair[0].finished, not pair[0].whole, pair[0].first_sequence))
            yield [(path := row.files[0].path(home), load(path)) for _, row in own[:1]]
        else:
            yield None


class FriendScreen(FeltScreen):
    play_requested = Signal()  # the same cards, against the same rivals
    open_requested = Signal(Path)
    table_requested = Signal()

    def __init__(self, home: Home, theirs: Record, preferences: Preferences) -> None:
        super().__init__(preferences, self.tr("Against a friend"))
        self._theirs, self.looked = theirs, False
        self._name = shortened(theirs.players[PERSON].name) or self.tr("Your friend")
        self.verdict, self._about = Label("", 1.5, bold=True, wrap=True), Label(wrap=True)
        set_text_colour(self.verdict, ACCENT)
        self._plate, self.go_on, self.deals = Plate(), FeltButton("", scale=1.15, gold=True), FiguresModel(self)
        for text in (self.verdict, self._about):
            text.setAlignment(lettering.CENTRE)
            self._plate.column.addWidget(text)
        self.body.addWidget(self._plate)
        self.felt.column.addLayout(foot := QHBoxLayout())
        foot.addStretch(2)
        foot.addWidget(self.go_on, 1)
        self.go_on.hide()
        self.first_focus = self.back
        self._worker = Worker(self)
        self._worker.stream_once_drawn(lambda: _own_series(home, theirs), self._show)

    def shut(self) -> None:
        self._worker.close()

    def _show(self, found: _Own | None) -> None:
        if found is None:
            return
        if found and found[0][1].finished:
            self._compare(found[0][1])
            self.go_on.setText(self.tr("See their table"))
            self.go_on.clicked.connect(self.table_requested)
        else:
            self._offer()
            self.go_on.setText(self.tr("Continue") if found else self.tr("Play these cards"))
            self.go_on.clicked.connect(
                lambda: self.open_requested.emit(found[0][0]) if found else self.play_requested.emit()
            )
        self.looked = True
        self.fit_labels()
        self.go_on.show()
        self.go_on.setFocus()

    def _offer(self) -> None:
        sheet = self._theirs.sheet
        self.verdict.setText(self.tr("{name} has played these cards. Can you do better?").format(name=self._name))
        facts = " · ".join([self.tr("%n deal(s)", None, len(sheet.sizes)), *differences(sheet.rules, sheet.players)])
        hidden = self.tr(
            "You get the same cards and the same rivals. Their result stays hidden until you have finished."
        )
        self._about.setText(f"{hidden}\n{facts}")
        self._plate.column.addWidget(Faces(self._theirs.players[1:]), 1)

    def _compare(self, own: Record) -> None:
        theirs, mine = self._theirs, own.sheet.totals[PERSON]
        lead = mine - theirs.sheet.totals[PERSON]
        verdict = (
            self.tr("You win by {points}!")
            if lead > 0
            else self.tr("{name} wins by {points}")
            if lead
            else self.tr("A tie!")
        )
        self.verdict.setText(verdict.format(name=self._name, points=words.points(abs(lead))))
        notes = [self.tr("Your series was assisted.")] * own.assisted + [
            self.tr("Their series was assisted.")
        ] * theirs.assisted
        alike = [[(one.level, one.temper, one.habit) for one in record.players[1:]] for record in (own, theirs)]
        notes += [self.tr("You had different rivals.")] * (alike[0] != alike[1])
        self._about.setText(" ".join(notes + [self.tr("You ended early.")] * own.ended_early))
        self._about.setVisible(bool(self._about.text()))
        rows = []
        for number, cards in enumerate(own.sheet.sizes):
            cells = [record.sheet.cells[number][PERSON] for record in (own, theirs)]
            figures = (
                text
                for cell in cells
                for text in (promise_text(cell), "" if cell.points is None else number_text(cell.points))
            )
            rows.append((self.tr("Deal {number}").format(number=number + 1) + f" · {words.cards(cards)}", *figures))
        rows.append((self.tr("In all"), "", number_text(mine), "", number_text(mine - lead)))
        self.deals.show((self.tr("Deal"), words.name(""), self.tr("Points"), self._name, self.tr("Points")), rows)
        paper, chart, both = Paper(), LineChart(), running_totals(own)
        paper.column.addWidget(FiguresView(self.deals, self.tr("Deals"), 8))
        friend = running_totals(theirs).lines[PERSON]._replace(name=self._name)
        chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        chart.setMinimumSize(chart.minimumSizeHint())
        chart.plot(both._replace(lines=[both.lines[PERSON], friend]))
        self.body.addLayout(band := self.band(), 1)
        band.addWidget(paper, 1)
        band.addWidget(frame := Paper(0.1), 1)
        frame.column.addWidget(chart)
