"""Speed and memory, each beside its baseline or target. docs/performance.md has the command and the figures."""

from lupaus_gui.lean import slim_down

slim_down()  # as the game does
