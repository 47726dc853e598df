"""Speed and memory, each beside its baseline or target. docs/performance.md has the command and the figures."""

from lupaus_gui.lean import load_qt

load_qt()  # as the game does
