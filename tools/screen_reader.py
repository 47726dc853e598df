"""Play a series, visit the other screens and try a puzzle, from outside the process and through AT-SPI alone.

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
PLACES = (
    *("Review the series", "Progress", "Today’s series", "New series…", "Keep score for real cards…", "All evenings"),
    *("Guided game", "Start screen", "Puzzles"),
)
CONTROLS = (
    *(pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_CHECK_BOX, pyatspi.ROLE_RADIO_BUTTON, pyatspi.ROLE_COMBO_BOX),
    *(pyatspi.ROLE_SPIN_BUTTON, pyatspi.ROLE_SLIDER, pyatspi.ROLE_TEXT, pyatspi.ROLE_TABLE, pyatspi.ROLE_LIST),
)


def named(node, *roles):
    if not node.getState().contains(pyatspi.STATE_VISIBLE) and node.getRole() != pyatspi.ROLE_APPLICATION:
        return
    if node.getRole() in roles:
        yield node
    if node.getRole() not in (pyatspi.ROLE_TABLE, pyatspi.ROLE_MENU_BAR, pyatspi.ROLE_COMBO_BOX):
        for child in filter(None, node):
            yield from named(child, *roles)


def listen():
    while GLib.MainContext.default().iteration(False):
        pass


def wait_for(found, what):
    deadline = time.monotonic() + 30
    while not (result := found()):
        assert time.monotonic() < deadline, f"no {what}"
        listen()
        time.sleep(0.01)
    return result


def play(app, heard):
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


def controls(app):
    """Each one's role, and its name or else its label's."""
    return [(one.getRoleName(), one.name or label_of(one)) for one in named(app, *CONTROLS)]


def label_of(control):
    labels = (one for one in control.getRelationSet() if one.getRelationType() == pyatspi.RELATION_LABELLED_BY)
    return "".join(one.getTarget(0).name for one in labels)


def visit(app, place):
    """Go there by the menu. Returns how many controls it has, all of them named."""
    before, bar = controls(app), next(named(app, pyatspi.ROLE_MENU_BAR))
    pyatspi.findDescendant(bar, lambda one: one.name == place).queryAction().doAction(0)
    wait_for(lambda: controls(app) != before, place)
    time.sleep(1)  # for what comes from a worker
    found = controls(app)
    assert found and all(name for _, name in found), f"{place}: {found}"
    return len(found)


def try_puzzle(app, heard):
    """Returns what was told of the answer."""
    answer = wait_for(
        lambda: [one for one in named(app, pyatspi.ROLE_PUSH_BUTTON) if ANSWER.fullmatch(one.name)], "move"
    )
    listen()
    before = len(heard)
    min(answer, key=lambda button: button.name).queryAction().doAction(0)
    return wait_for(lambda: heard[before:], "verdict")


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
                desktop = pyatspi.Registry.getDesktop(0)
                (app,) = wait_for(lambda: [one for one in desktop if one and one.childCount], "window")
                answers, labels = play(app, heard)
                print(*heard[:16], "…", *labels, sep="\n")
                print(f"A whole series: {answers} answers given, {len(heard)} announcements heard")
                for place in PLACES:
                    print(f"{place}: {visit(app, place)} controls, all named")
                print("A puzzle:", *try_puzzle(app, heard))
            finally:
                game.kill()


if __name__ == "__main__":
    main()
