import sys

from lupaus_gui.app import main

sys.exit(main())
