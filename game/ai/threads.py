"""NumPy's threads only slow our small matrices down, and take the window's core."""

import os


def use_one_thread() -> None:
    """Call before NumPy is first imported."""
    for library in ("OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{library}_THREADS"] = "1"
