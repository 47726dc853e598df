"""Speed and memory, each beside its baseline. docs/performance.md has the command and the figures."""
