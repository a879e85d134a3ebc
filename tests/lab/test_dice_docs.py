import doctest
from pathlib import Path


def test_the_examples_in_the_manual_run():
    manual = Path(__file__).parents[2] / "docs/dice.md"
    results = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed
