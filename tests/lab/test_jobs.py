import json
import sys
from types import SimpleNamespace

import pytest

from site_src.lab.jobs import messages


@pytest.fixture
def run(monkeypatch):
    def run(function, **arguments):
        monkeypatch.setitem(sys.modules, "site_src.lab.trial", SimpleNamespace(job=function))
        return [json.loads(text) for text in messages("trial.job", json.dumps(arguments))]

    return run


def test_a_function_gives_one_value(run):
    assert run(lambda name: [name], name="🐉") == [{"kind": "value", "value": ["🐉"]}]


def test_a_generator_streams_until_it_is_refused(run):
    def job():
        yield 1
        raise ValueError("Too many foes.")

    assert run(job) == [
        {"kind": "value", "value": 1},
        {"kind": "error", "message": "Too many foes."},
    ]


def test_a_fault_is_a_message_too(run):
    assert "could not finish" in run(lambda: {}["hp"])[0]["message"]
