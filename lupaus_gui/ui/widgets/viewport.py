"""A viewport that is made in Python. To wrap one that Qt made, PySide first loads every class of widget."""

from PySide6.QtWidgets import QAbstractScrollArea, QWidget


def give_own_viewport(area: QAbstractScrollArea) -> None:
    """For what a continued series shows in its first frame. The area must paint all of it."""
    area.setViewport(QWidget(autoFillBackground=True))
