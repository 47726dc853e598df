"""The `lupaus` command."""

import gc
import sys

from lupaus_gui.lean import load_qt


def main() -> int:
    gc.disable()  # start-up makes no garbage worth the search; `app` enables it after the first frame
    load_qt()
    from lupaus_gui.app import run

    return run()


if __name__ == "__main__":
    sys.exit(main())
