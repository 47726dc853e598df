"""The scorekeeper: people play with real cards, and the computer keeps the sheet."""

from lupaus_gui.ui.keeper.new_sheet import NewSheetDialog
from lupaus_gui.ui.keeper.page import KeeperPage

__all__ = ["KeeperPage", "NewSheetDialog"]
