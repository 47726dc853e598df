"""What a running game needs besides its window: the log, files from other launches, and a safe shutdown."""

from types import TracebackType

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication

from lupaus_gui import __version__
from lupaus_gui.app.shutdown import Shutdown
from lupaus_gui.app.single_instance import FileListener
from lupaus_gui.saves.log import start_log
from lupaus_gui.ui.screens.series import screen as _table  # noqa: F401 - loaded ahead, while the player chooses
from lupaus_gui.ui.shell import file_commands as _files  # noqa: F401
from lupaus_gui.ui.shell.window import Window


class Services:
    @staticmethod
    def start(app: QApplication, window: Window) -> None:
        start_log(window.home)
        Shutdown(app, window)
        FileListener(window.home, window).received.connect(window.open_in_front)

    @staticmethod
    def report_fault(
        window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        start_log(window.home).critical("Unexpected error in Lupaus %s", __version__, exc_info=(kind, error, trace))
        text = QCoreApplication.translate("App", "Something went wrong: {error}.")
        text = text.format(error=f"{kind.__name__}: {error}"[:200])
        if (session := window.series.session) and session.saved:
            text += " " + QCoreApplication.translate("App", "Your series is saved.")
        window.files.tell_fault("fault", text)
