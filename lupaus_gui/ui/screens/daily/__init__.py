"""The calendar of daily series, and watching how the expert played one."""
