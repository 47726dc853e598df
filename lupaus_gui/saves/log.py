"""The log file."""

import logging
from contextlib import suppress
from functools import cache
from logging.handlers import RotatingFileHandler

from lupaus_gui.saves.home import Home


@cache
def start_log(home: Home) -> logging.Logger:
    log = logging.getLogger("lupaus_gui")
    with suppress(OSError):  # in a read-only home, logging writes to standard error
        home.folder.mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(home.log, maxBytes=1_000_000, backupCount=1, encoding="utf-8")
        file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        log.addHandler(file)
    return log
