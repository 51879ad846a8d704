"""Compiles kernel.c for one shape of network, with the C compiler that `cc` or $CC names."""

import ctypes
import os
import shlex
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ai.arrays import vacancies
from game.ai.arrays.batch import COLOURS, PICTURES, SIZES
from game.ai.network import features, next_builds
from game.ai.network.model import ACTIVATION_STEPS, WEIGHT_STEPS, Weights
from game.rules.board import SLOTS
from game.rules.table import CRANES, HAND, PURSE
from game.rules.tiles import VALUES

CACHE_LINE = 64
MOST_MOVES = HAND * SIZES * len(vacancies.OPTIONS) * SLOTS


def kernel_for(weights: Weights) -> ctypes.CDLL:
    inputs, units = weights["lane"].shape
    return _compiled(inputs, units, len(weights["lane_context"]), len(weights.get("next", ())) // 2)


def address(array: NDArray[Any]) -> ctypes.c_void_p:
    """The caller keeps the array alive."""
    assert array.flags.c_contiguous
    return ctypes.c_void_p(array.__array_interface__["data"][0])


def aligned(array: NDArray[Any]) -> NDArray[Any]:
    """A copy that starts on a cache line. NumPy's own arrays would split every vector in two."""
    room = np.empty(array.nbytes + CACHE_LINE, np.uint8)
    start = -room.__array_interface__["data"][0] % CACHE_LINE
    copy = room[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def addresses(arrays: list[NDArray[Any]]) -> ctypes.Array[ctypes.c_void_p]:
    """A struct of pointers."""
    return (ctypes.c_void_p * len(arrays))(*map(address, arrays))


@cache
def _compiled(inputs: int, units: int, context: int, seats_ahead: int) -> ctypes.CDLL:
    looks, each = features.DISTRICT_INPUTS.shape
    ahead = next_builds.lane_input_count(seats_ahead) if seats_ahead else 0
    held = inputs - ahead - SIZES * each - features.SLOT_INPUTS.shape[1] + features.OWN_TILE_INPUTS
    names = {
        **{"COLOURS": COLOURS, "PICTURES": PICTURES, "SIZES": SIZES, "SLOTS": SLOTS},
        **{"OWN": features.OWN_TILE_INPUTS, "LOW": min(VALUES), "PURSE": PURSE, "CRANES": CRANES},
        **{"VACANCIES": len(vacancies.COST), "OPTIONS": len(vacancies.OPTIONS), "LOOKS": looks},
        **{"MOST_MOVES": MOST_MOVES, "WEIGHT_STEPS": WEIGHT_STEPS},
        **{"UNITS": units, "INPUTS": inputs, "CONTEXT": context},
        **{"HELD": held, "AHEAD": int(ahead > 0), "ACTIVATION_STEPS": ACTIVATION_STEPS},
        **{"MATCHES": next_builds.MATCHES, "PURSES": next_builds.PURSES},
        "CLAIMS": len(next_builds.CLAIM_INPUTS),
    }
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        library = Path(folder) / "kernel.so"
        command = [*shlex.split(os.environ.get("CC", "cc")), "-O3", "-march=native", "-Wno-psabi"]
        command += [f"-D{name}={value}" for name, value in names.items()]
        command += ["-shared", "-fPIC", "-o", str(library), str(Path(__file__).with_suffix(".c"))]
        subprocess.run(command, check=True)
        return ctypes.CDLL(str(library))
