"""Limits NumPy to one thread.

More only slow our small matrices down, and take the core that the window needs.
"""

import os


def use_one_thread() -> None:
    """Tell the maths libraries to use one thread. Call before NumPy is first imported."""
    for library in ("OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{library}_THREADS"] = "1"
