"""The worker's side of a job, with a trial module added to the lab's code."""

import gzip
import io
import zipfile

import pytest

TRIAL = """
from itertools import count
closed = []

def endless():
    try:
        yield from count()
    finally:
        closed.append(True)

def was_closed():
    return closed

def echo(text):
    yield text
    raise ValueError("No more.")
"""

OPEN_LAB = """async () => {
    const { assets } = JSON.parse(document.getElementById("site").textContent);
    window.lab = await import(new URL(assets["lab.js"].url, location.href));
    window.job = async (name, values) => {
        const heard = [];
        const hear = (news) => "value" in news && heard.push(news.value);
        const failure = await lab.run(name, `trial.${name}`, values, hear);
        return { heard, failure };
    };
}"""


@pytest.fixture
def lab(player):
    def add_trial(route):
        code = io.BytesIO(gzip.decompress(route.fetch().body()))
        with zipfile.ZipFile(code, "a") as archive:
            archive.writestr("site_src/lab/trial.py", TRIAL)
        route.fulfill(body=gzip.compress(code.getvalue()))

    player.page.route("**/*code*.bin", add_trial)
    player.open("#/dice").page.evaluate(OPEN_LAB)
    return player.page


def test_jobs_stream_take_turns_fail_and_can_be_cancelled(lab):
    lab.evaluate("() => { window.endless = job('endless', {}) }")
    assert lab.evaluate("job('echo', {text: 'Ёжик 🐉'})") == {
        "heard": ["Ёжик 🐉"],
        "failure": {"error": "No more.", "broken": False},
    }
    stopped = lab.evaluate("lab.cancel('endless'), endless")
    assert stopped["heard"][:2] == [0, 1]
    assert stopped["failure"] is None
    assert lab.evaluate("job('was_closed', {})")["heard"] == [[True]]
