"""The `lupaus` command."""

import gc
import sys

from lupaus_gui.lean import slim_down


def main() -> int:
    gc.disable()  # start-up makes no garbage worth the search; `app` enables it after the first frame
    slim_down()
    from lupaus_gui.app import run

    return run()


if __name__ == "__main__":
    sys.exit(main())
