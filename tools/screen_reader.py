"""Play a series from outside the process, through AT-SPI alone, as a screen reader's user would.

Run it with Debian's python3-pyatspi:
    dbus-run-session xvfb-run -a /usr/bin/python3 tools/screen_reader.py ./play
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

ANSWER = re.compile(r"Bid \d+|Next deal|Standings|\w+ of (clubs|diamonds|hearts|spades)")
QUESTION = re.compile(
    "How many tricks|Your turn|Your lead|The rest of the tricks|You cannot take another"
    "|You made your bid|You went over|You fell short"
)


def named(node, role):
    if node.getRole() == role and node.getState().contains(pyatspi.STATE_VISIBLE):
        yield node
    if node.getRole() not in (pyatspi.ROLE_TABLE, pyatspi.ROLE_MENU_BAR):
        for child in filter(None, node):
            yield from named(child, role)


def wait_for(found, what):
    deadline = time.monotonic() + 30
    while not (result := found()):
        assert time.monotonic() < deadline, f"no {what}"
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.01)
    return result


def play(heard):
    (app,) = wait_for(lambda: [one for one in pyatspi.Registry.getDesktop(0) if one and one.childCount], "window")
    answers = 0
    while True:
        buttons = {button.name: button for button in named(app, pyatspi.ROLE_PUSH_BUTTON)}
        if "Play again" in buttons:
            return answers, [label.name for label in named(app, pyatspi.ROLE_LABEL)]
        # A bid, with its capital letter, sorts before the cards.
        if not (name := min(filter(ANSWER.fullmatch, buttons), default=None)):
            time.sleep(0.1)
            continue
        before = len(heard)
        buttons[name].queryAction().doAction(0)
        answers += 1
        wait_for(lambda before=before: any(QUESTION.search(text) or " win" in text for text in heard[before:]), name)


def main():
    heard = []
    pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(json.dumps({"pace": "instant", "muted": True}))
        environment = os.environ | {"LUPAUS_HOME": home, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        with subprocess.Popen(
            [*sys.argv[1:], "--players", "7", "--seed", "1", "--language", "en"], env=environment
        ) as game:
            try:
                answers, labels = play(heard)
            finally:
                game.kill()
    print(*heard[:16], "…", *labels, sep="\n")
    print(f"A whole series: {answers} answers given, {len(heard)} announcements heard")


if __name__ == "__main__":
    main()
