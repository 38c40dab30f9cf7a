"""The sample documents that the program ships."""

import json

import numpy as np
import pytest
from harness import ROOT


@pytest.mark.parametrize("path", sorted(ROOT.glob("assets/samples/*.zoetrope")), ids=lambda path: path.stem)
def test_a_sample_draws_from_inside_the_binary_and_moves(zoetrope, path):
    first, later = (
        zoetrope.render(f"builtin:/assets/samples/{path.name}", "--time", time) for time in (0.3, 0.9)
    )
    assert [first.shape[1], first.shape[0]] == json.loads(path.read_text())["canvas"]["size"]
    assert len(np.unique(first.view(np.uint32))) > 30
    assert (first != later).any(axis=-1).mean() > 0.01
