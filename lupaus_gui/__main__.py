"""The `lupaus` command."""

import sys

from lupaus_gui.app.start_up import main

if __name__ == "__main__":
    sys.exit(main())
