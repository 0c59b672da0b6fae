"""Random legal actions, at a small part of the cost of `action_space.sample`."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twelvedeep import native


@cache
def _sampler() -> Callable[[NDArray[Any], NDArray[Any]], None]:
    native.require_engine()
    from twelvedeep import _native

    return _native.sample


def random_actions(masks: NDArray[Any], generator: np.random.Generator) -> NDArray[np.int64]:
    """Give one of each row's legal actions, all being as likely, or 0 where it has none."""
    numbers: NDArray[np.uint64] = generator.bit_generator.random_raw(len(masks))
    _sampler()(np.ascontiguousarray(masks), numbers.view(np.uint8))
    return numbers.view(np.int64)
