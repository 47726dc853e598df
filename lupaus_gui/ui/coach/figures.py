"""The view of a `FiguresModel`."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHeaderView, QTreeView

from lupaus_gui.models.figures import FiguresModel


class FiguresView(QTreeView):
    """It asks for the height of its rows, up to `most_rows`."""

    def __init__(self, model: FiguresModel, name: str, most_rows: int) -> None:
        super().__init__()
        self._most_rows = most_rows
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setAllColumnsShowFocus(True)
        self.setModel(model)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setMinimumSectionSize(self.fontMetrics().height() * 10 // 3)
        model.modelReset.connect(self._fit)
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
        if self.model().columnCount():
            self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.updateGeometry()
