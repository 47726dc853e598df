"""Lupaus, the Finnish trick-taking card game."""

import os

__version__ = "2.0.0"

# Set before NumPy loads: the opponents' matrices are small, and BLAS threads would take the table's cores.
os.environ.update(OPENBLAS_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1", MKL_NUM_THREADS="1")
