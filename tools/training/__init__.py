"""Training the opponents' network by self-play. Run it with `python -m tools.training`."""

import os

# Set before PyTorch loads. Its usual caches are too small for the kernels of all hand sizes, and compiling is slow.
os.environ.update(ONEDNN_PRIMITIVE_CACHE_CAPACITY="16384", LRU_CACHE_CAPACITY="16384")
