"""Tables laid out without a window."""

from dataclasses import replace

from lupaus_gui.saves.settings import HandOrder
from lupaus_gui.ui.table.geometry import LEAST_HEIGHT, LEAST_WIDTH, Geometry
from lupaus_gui.ui.table.layout import pieces
from lupaus_gui.ui.table.moment import Moment, Tool
from lupaus_gui.ui.table.poses import card_poses
from lupaus_gui.ui.table.signs import Icon

SIZES = [(LEAST_WIDTH, LEAST_HEIGHT), (1400, LEAST_HEIGHT), (LEAST_WIDTH, 1000)]
TOOLS = tuple(Tool(icon.name, print, icon=icon, enabled=True) for icon in Icon)


def laid_out(record, size=SIZES[0], large=1, **how):
    moment = replace(Moment.of(record.players, record.game), **how)
    geometry = Geometry(*size, len(record.players), large)
    poses = card_poses(moment, geometry, HandOrder.RISING)
    return poses, pieces(moment, geometry, poses, four_colours=False)
