"""The dialogs that the menus open over any screen."""

from PySide6.QtGui import QAction

from lupaus_gui.rules.house import HouseRules
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.commands.printing import print_blank_sheet
from lupaus_gui.ui.dialogs import show_dialog
from lupaus_gui.ui.dialogs.help import AboutDialog, KeysDialog
from lupaus_gui.ui.dialogs.rules import RulesDialog
from lupaus_gui.ui.dialogs.settings import SettingsDialog
from lupaus_gui.ui.shell.backup_commands import BackupCommands
from lupaus_gui.ui.shell.file_commands import FileCommands
from lupaus_gui.ui.shell.stack import ScreenStack
from lupaus_gui.ui.widgets.notices import Notices


class WindowDialogs:
    def __init__(self, stack: ScreenStack, preferences: Preferences, notices: Notices) -> None:
        self._stack, self._window, self._preferences, self._notices = stack, stack.window(), preferences, notices

    def settings(self) -> None:
        show_dialog(SettingsDialog(self._preferences, self._window))

    def backups(self, files: FileCommands) -> BackupCommands:
        return BackupCommands(self._window, files, self._preferences, self._notices)

    def rules(self) -> None:
        show_dialog(RulesDialog(*self._rules_in_force(), self._preferences, self._window), modal=False)

    def print_blank(self) -> None:
        with self._notices.of_failure():
            print_blank_sheet(self._window, *self._rules_in_force())

    def keys(self, actions: list[QAction]) -> None:
        show_dialog(KeysDialog(actions, self._preferences, self._window), modal=False)

    def about(self) -> None:
        show_dialog(AboutDialog(self._window))

    def _rules_in_force(self) -> tuple[HouseRules, int]:
        settings = self._preferences.now
        return self._stack.top.rules or (settings.rules.fitted(settings.players), settings.players)
