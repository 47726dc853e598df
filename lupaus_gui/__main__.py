"""The `lupaus` command."""

import sys

from lupaus_gui.app import command_line, start_up
from lupaus_gui.system.windows import last_words_in_a_box


def main() -> int:
    with last_words_in_a_box():
        options = command_line.parse(sys.argv[1:])
    return start_up.run(options)


if __name__ == "__main__":
    sys.exit(main())
