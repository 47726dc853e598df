"""Changing, copying and opening series as a running game would."""

import errno
import json
import os
from dataclasses import replace

from lupaus_gui.saves.format import encode
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.library import SaveFile
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.opening import open_series
from tests.games import random_series


def later(record, moves):
    return replace(record, game=random_series(record.game.players, record.game.seed, record.game.rules, moves))


def sitting(home, record, *changes):
    """The record after one sitting, in which each change is a function of the record. Nothing is saved."""
    file = SaveFile(home)
    for change in changes:
        record = file.stamped(record, change(record))
    return record


def to_move(moves):
    return lambda record: later(record, moves)


def first_version(record):
    document = json.loads(encode(record)) | {"version": 1}
    keys = ("format", "version", "started", "assisted", "ended_early", "rules", "players", "game")
    return json.dumps({key: document[key] for key in keys}).encode()


def outside(home, record, name="copy.lupaus"):
    write_atomically(path := home.folder.parent / name, record if isinstance(record, bytes) else encode(record))
    return path


def opened(home, path):
    result = open_series(home, path)
    result.file.write(result.record)
    result.file.close()
    return result


def rows(home):
    return whole_listing(home).rows


def out_of_reach(monkeypatch, path):
    """As on a network drive that has dropped."""

    def failing(call):
        def attempt(asked, *more, **options):
            if asked in (path, str(path)):
                raise OSError(errno.EIO, "Input/output error")
            return call(asked, *more, **options)

        return attempt

    for name in ("stat", "scandir", "listdir"):
        monkeypatch.setattr(os, name, failing(getattr(os, name)))
