"""The little of pytest that the rules' tests use, for MicroPython."""


class raises:  # noqa: N801
    def __init__(self, expected, match=""):
        self.expected = expected
        self.match = match

    def __enter__(self):
        return self

    def __exit__(self, kind, value, traceback):
        assert kind is not None, f"{self.expected} was not raised"
        self.value = value
        # Plain text only: MicroPython's regular expressions differ from CPython's.
        return issubclass(kind, self.expected) and self.match in str(value)


class approx:  # noqa: N801
    def __init__(self, expected, abs=1e-9):  # noqa: A002
        self.expected = expected
        self.margin = abs

    def __eq__(self, actual):
        if isinstance(self.expected, (list, tuple)):
            return list(actual) == [approx(each, self.margin) for each in self.expected]
        return abs(actual - self.expected) <= self.margin


class mark:  # noqa: N801
    @staticmethod
    def parametrize(names, rows, ids=None):
        names = [name.strip() for name in names.split(",")] if isinstance(names, str) else names

        def decorate(test):
            def each_row(**outer):
                for row in rows:
                    print("  with", row)
                    test(**(outer | dict(zip(names, row if len(names) > 1 else [row]))))

            return each_row

        return decorate
