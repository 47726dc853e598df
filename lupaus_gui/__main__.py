"""The `lupaus` command."""

import gc
import sys


def main() -> int:
    # What the imports make lasts for good, so the collector need not go through it, now or in the middle of a game.
    gc.disable()
    from lupaus_gui.app import command_line, start_up
    from lupaus_gui.system.windows import last_words_in_a_box

    gc.freeze()
    gc.enable()
    with last_words_in_a_box():
        options = command_line.parse(sys.argv[1:])
    return start_up.run(options)


if __name__ == "__main__":
    sys.exit(main())
