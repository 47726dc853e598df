"""Speed and memory, each beside its baseline or target. docs/performance.md has the command and the figures."""
