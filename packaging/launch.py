"""Where the frozen app starts."""

import os
import sys

from lupaus_gui.__main__ import main

if sys.platform == "linux":
    # PyInstaller points these at the bundle. A file manager that the game opens must not load our Qt for its own.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    del os.environ["QT_PLUGIN_PATH"], os.environ["QML2_IMPORT_PATH"]

sys.exit(main())
