"""The panels that only a daily or a finished series has. They load with the first that is shown."""

from lupaus_gui.ui.screens.series.par_panel import ParPanel
from lupaus_gui.ui.screens.series.story_tabs import StoryTabs


class Panels:
    par = ParPanel
    story = StoryTabs
