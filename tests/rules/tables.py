"""Tables for tests, on either interpreter."""

from rules.dice.table import Table


def seeded(seed):
    """A repeatable `below`. MicroPython has no `random.Random`."""
    state = [seed]

    def below(limit):
        state[0] = (state[0] * 6364136223846793005 + 1442695040888963407) % 2**64
        return (state[0] >> 24) % limit

    return below


class Scripted(Table):
    """Gives the listed answers in order.

    A list is some dice's faces, a number is a called total, a dict is a called test, and a string
    is a choice, or takes the next offer that includes it. The tool's own dice are seeded.
    """

    def __init__(self, *script, seed=1):
        super().__init__(seeded(seed))
        self.script = list(script)
        self.offered = []

    def roll(self, count, why, who=""):
        given = self._next(count, why)
        if isinstance(given, int):
            return {"total": given}
        return {"total": sum(given), "faces": given}

    def test(self, count, why, who, about=None, called=False):
        given = self._next(count, why)
        return given if isinstance(given, dict) else {"faces": given}

    def choose(self, options, why, who="", about=None):
        given = self._next(0, why)
        assert given in options, f"{why} offers {options}, not {given}"
        return given

    def offer(self, options, why, who="", about=None):
        self.offered.append(why)
        return self.script.pop(0) if self.script and self.script[0] in options else None

    def told(self, kind):
        return [event for event in self.events if event["kind"] == kind]

    def _next(self, count, why):
        assert self.script, f"the script has no answer for {why}"
        given = self.script.pop(0)
        if isinstance(given, list):
            assert len(given) == count, f"{why} rolls {count} dice, not {len(given)}"
        return given
