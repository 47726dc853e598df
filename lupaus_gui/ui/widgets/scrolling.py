"""Scrolling on felt and paper, where the system's grey bar would be out of place."""

from PySide6 import QtWidgets
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollBar

from lupaus_gui.ui.paint import shapes


class SlimBar(QScrollBar):
    """Only the handle is drawn, where the style has it."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)

    def paintEvent(self, event: QPaintEvent) -> None:
        style = QtWidgets.QStyle  # not imported by name, since its enums would slow the launch
        self.initStyleOption(option := QtWidgets.QStyleOptionSlider())
        part = style.ComplexControl.CC_ScrollBar, option, style.SubControl.SC_ScrollBarSlider
        handle = QRectF(self.style().subControlRect(*part, self)).adjusted(3, 3, -3, -3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            colour = shapes.faded(self.palette().windowText().color(), 140)
            shapes.panel(painter, handle, min(handle.width(), handle.height()) / 2, colour)


def show_ground_through(area: QAbstractScrollArea) -> None:
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.viewport().setAutoFillBackground(False)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setVerticalScrollBar(SlimBar())
