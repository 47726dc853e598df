"""The score sheet: on the screen, as a chart and on paper."""
