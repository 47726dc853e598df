"""The `lupaus` command."""

import sys

from lupaus_gui.app import command_line, start_up


def main() -> int:
    return start_up.run(command_line.parse(sys.argv[1:]))


if __name__ == "__main__":
    sys.exit(main())
