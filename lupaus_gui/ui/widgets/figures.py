"""The view of a `FiguresModel`."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QHeaderView, QTreeView

from lupaus_gui.models.figures import FiguresModel


class FiguresView(QTreeView):
    """It asks for the height of its rows, up to `most_rows`. A column is at least `column` lines wide."""

    def __init__(self, model: FiguresModel, name: str, most_rows: int, column: float = 3.5) -> None:
        super().__init__()
        self._most_rows, self._column = most_rows, column
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setAllColumnsShowFocus(True)
        self.setModel(model)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        model.modelReset.connect(self._fit)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def sizeHint(self) -> QSize:
        return self._size_of(min(self._most_rows, self.model().rowCount()))

    def minimumSizeHint(self) -> QSize:
        return self._size_of(min(3, self.model().rowCount())) - QSize(self.fontMetrics().height() * 3, 0)

    def _size_of(self, rows: int) -> QSize:
        header = 0 if self.isHeaderHidden() else self.header().sizeHint().height()
        height = header + max(1, rows) * max(self.sizeHintForRow(0), self.fontMetrics().height())
        return QSize(self.fontMetrics().height() * 14, height + 2 * self.frameWidth() + 2)

    def _fit(self) -> None:
        self.header().setMinimumSectionSize(round(self.fontMetrics().height() * self._column))
        if self.model().columnCount():
            self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.updateGeometry()
