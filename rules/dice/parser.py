"""Turns dice, as people type them, into a tree."""

from rules.dice import limits
from rules.dice.advantage import read_advantage
from rules.dice.comments import read_comment
from rules.dice.errors import AmbiguousDiceError, DiceError
from rules.dice.labels import read_bracketed, read_loose
from rules.dice.modifiers import ROLLED_COUNT, read_keep, read_modifiers
from rules.dice.scanner import Scanner
from rules.dice.tree import Chain, Dice, Die, Explode, Expression, Group, Keep, Negative, Number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.tree import Node

_COMMANDS = ("r", "roll", "gr", "gmr", "gmroll", "br", "blindroll", "sr", "selfroll", "pr")
_OPERATOR_WORDS = {"plus": "+", "minus": "-", "times": "*"}
_FUNCTIONS = ("floor", "ceil", "round", "min", "max")
_CLOSERS = {"[[": "]]", "(": ")", "{": "}"}


def parse(text: str) -> Expression:
    try:
        return _Parser(text).expression()
    except DiceError as error:
        error.fixes = [fix for fix in error.fixes if _leads_on(fix[1])]
        raise


def _leads_on(fixed: str) -> bool:
    """A fix must roll, or come to another question with answers of its own."""
    try:
        _Parser(fixed).expression()
    except DiceError as error:
        return bool(error.fixes)
    return True


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.scanner = Scanner(text)
        self.dice: list[Dice] = []
        self.openers: list[str] = []
        self.command_end = 0
        self.scope = 0  # How many of `dice` came before the present brackets, or list member.
        self.loose_labels = False

    def expression(self) -> Expression:
        scanner = self.scanner
        if not scanner.peek():
            raise DiceError("Type some dice, such as 2d6+3.", 0, 0)
        repeats = self.repeats()
        root = self.sum()
        sign_start = scanner.ahead()
        sign = scanner.sign()
        test = (sign, self.sum()) if sign else None
        if test and isinstance(root, Dice) and isinstance(test[1], Number):
            self.refuse_doubtful_test(root, sign_start, test[1])
        notation = self.text[self.command_end : scanner.at].strip()
        comment = read_comment(scanner, root.start)
        if repeats * sum(dice.count for dice in self.dice) > limits.DICE:
            message = f"A roll can have at most {limits.DICE:,} dice."
            raise DiceError(message, self.dice[0].start, self.dice[-1].end)
        return Expression(notation, root, test, repeats, comment)

    def repeats(self) -> int:
        """Passes over a chat command, and reads the "6x" that asks for six separate results."""
        scanner = self.scanner
        scanner.take("/", "!", ".")
        avrae = scanner.take_word(("rr", "multiroll"))
        if not avrae and not scanner.take_word(_COMMANDS):
            scanner.at = 0
        start = scanner.ahead()
        self.command_end = 0 if avrae else start
        count = scanner.number()
        end = scanner.at
        if count is None or not (avrae or self.repeat_sign(start)):
            scanner.at = start
            return 1
        if not 1 <= count <= limits.REPEATS:
            raise DiceError(f"A roll can be repeated 1 to {limits.REPEATS} times.", start, end)
        return count

    def repeat_sign(self, start: int) -> bool:
        scanner = self.scanner
        end = scanner.at
        sign = scanner.take("x", "#", "*")
        if not sign or self.text[scanner.at - 1] == "*" or not self.dice_follow():
            return False
        if sign == "#" or (scanner.at == end + 1 and scanner.touching() == " "):
            return True
        count = int(scanner.plain[start:end])
        if sign == "*" or not 1 < count <= limits.REPEATS:
            return False
        head, tail = self.text[:end], self.text[scanner.ahead() :]
        raise AmbiguousDiceError(
            f"Is that {count} separate rolls, or one roll multiplied by {count}?",
            start,
            scanner.at,
            [(f"Roll {count} times", f"{head}x {tail}"), ("Multiply", f"{head}*{tail}")],
        )

    def dice_follow(self) -> bool:
        rest = self.scanner.plain[self.scanner.at :].split("#")[0].replace(" ", "")
        return any(a in "dw" and b in "0123456789%f" for a, b in zip(rest, rest[1:]))

    def sum(self) -> Node:
        first = self.product()
        rest = []
        while operator := self.operator("+", "-"):
            rest.append((operator, self.product()))
        return Chain(first, rest) if rest else first

    def product(self) -> Node:
        first = self.term()
        rest = []
        while operator := self.operator("*", "/"):
            rest.append((operator, self.term()))
        return Chain(first, rest) if rest else first

    def operator(self, *wanted: str) -> str:
        scanner = self.scanner
        word = scanner.word()
        if "*" in wanted and word in ("x", "xd"):
            scanner.take("x")
            return "*"
        if _OPERATOR_WORDS.get(word) in wanted:
            return _OPERATOR_WORDS[scanner.take(word)]
        return scanner.take(*wanted)

    def term(self) -> Node:
        scanner = self.scanner
        start = scanner.ahead()
        negative = False
        while sign := scanner.take("+", "-"):
            negative = negative != (sign == "-")
        inner_start = scanner.ahead()
        function = scanner.take_word(_FUNCTIONS)
        opener = scanner.take(*_CLOSERS)
        if function and not opener:
            raise scanner.expected("an opening bracket")
        node = self.group(opener, function, inner_start) if opener else self.dice_or_number()
        node.start, node.end = inner_start, scanner.at
        self.suffixes(node)
        if negative:
            node = Negative(node)
            node.start, node.end = start, scanner.at
        return node

    def group(self, opener: str, function: str, start: int) -> Node:
        scanner = self.scanner
        self.openers.append(function or opener)
        if len(self.openers) > limits.NESTING:
            message = f"Brackets can be nested at most {limits.NESTING} deep."
            raise DiceError(message, start, scanner.at)
        outer = self.scope
        members: list[Node] = []
        while not members or scanner.take(","):
            self.scope = len(self.dice)
            members.append(self.sum())
        self.scope = outer
        if not scanner.take(_CLOSERS[opener]):
            raise scanner.expected(f"a closing “{_CLOSERS[opener]}”")
        self.openers.pop()
        keep = Keep(1, highest=function == "max") if function in ("min", "max") else None
        if function and not keep:
            _round(members, function, start, scanner.at)
        drops_one = scanner.plain[scanner.at : scanner.at + 3].strip() == "d1"
        if (keep or len(members) == 1) and scanner.die_follows() and not drops_one:
            raise DiceError(ROLLED_COUNT, start, scanner.at)
        # One member is no list, which is a better thing to say than that it would be dropped.
        keep = keep or read_keep(scanner, len(members) if len(members) > 1 else 0)
        if keep and len(members) == 1:
            message = "Choosing needs a list, as in max(d6, d8), or plain dice, as in 4d6kh3."
            raise DiceError(message, start, scanner.at)
        return Group(members, keep)

    def dice_or_number(self) -> Node:
        scanner = self.scanner
        start = scanner.ahead()
        in_list = bool(self.openers) and self.openers[-1] in ("{", "min", "max")
        count = scanner.number(in_list=in_list)
        word = scanner.word()
        german = word == "w" and not scanner.plain.startswith("w/", scanner.ahead())
        if word == "d" or german or word.startswith("df"):
            scanner.take(word[0])
            dice = Dice(1 if count is None else count, self.die(start))
            read_modifiers(scanner, dice)
            self.dice.append(dice)
            return dice
        if count is None:
            raise scanner.expected("dice or a number")
        return Number(count)

    def die(self, start: int) -> Die:
        scanner = self.scanner
        if scanner.take("%", "00"):
            if scanner.touching().isdigit():
                raise scanner.expected("+, -, × or ÷")
            return Die("100", 1, 100)
        if scanner.touching() == "f" or scanner.word() == "f":
            scanner.take("f")
            return Die("F", -1, 1)
        sides = scanner.number(in_list=bool(self.openers))
        if sides is None and scanner.peek() == "(":
            message = "A rolled or calculated number of sides is not supported. Type the number."
            raise DiceError(message, start, scanner.ahead() + 1)
        if sides is None:
            raise scanner.expected("the number of sides")
        if not 1 <= sides <= limits.SIDES:
            raise DiceError(f"A die has 1 to {limits.SIDES:,} sides.", start, scanner.at)
        name = str(sides)
        return Die(name, 1, 6, len(name)) if sides in (66, 666) else Die(name, 1, sides)

    def suffixes(self, node: Node) -> None:
        """Labels and advantage, in either order."""
        scanner = self.scanner
        labels: list[str] = []
        while True:
            label = read_bracketed(scanner)
            if not label:
                # After "2d6 fire +", the "cold" of "1d4 cold" is a label too.
                at_end = self.loose_labels and not labels
                label = read_loose(scanner, inside=bool(self.openers), at_end=at_end)
                self.loose_labels = self.loose_labels or bool(label)
            if label:
                labels.append(label)
            elif not read_advantage(scanner, self.dice[self.scope :]):
                break
        node.label = ", ".join(labels)

    def refuse_doubtful_test(self, dice: Dice, sign_start: int, target: Number) -> None:
        if dice.successes is not None or not _could_count(dice, target.value):
            return
        text = self.text
        head, pool = text[: dice.start], text[dice.start : dice.end]
        label = text[dice.end : sign_start].rstrip()
        test, tail = text[sign_start : target.end], text[target.end :]
        if self.scanner.touching() == "f":
            # Only Roll20 writes failures like this, and its ">" includes the number.
            counted = f"{head}{pool}cs{test[0]}={target.value}{tail}"
            message = "To count successes and failures, write cs."
            raise DiceError(message, sign_start, target.end, [("Count the dice", counted)])
        raise AmbiguousDiceError(
            "Should this count the dice that pass, or test their total? Tools disagree.",
            sign_start,
            target.end,
            [
                ("Count the dice", f"{head}{pool}cs{test}{label}{tail}"),
                ("Test the total", f"{head}({pool}){label}{test}{tail}"),
            ],
        )


def _round(members: list[Node], function: str, start: int, end: int) -> None:
    """Totals are whole numbers throughout, so only a last division has anything to round."""
    chain = members[0]
    operators = "".join([step[0] for step in chain.rest]) if isinstance(chain, Chain) else ""
    if len(members) > 1 or not isinstance(chain, Chain) or operators.lstrip("*") != "/":
        raise DiceError(f"Put {function} around one division: {function}(d6/2).", start, end)
    if function != "floor":
        chain.rest[-1] = ("/" + function, chain.rest[-1][1])


def _could_count(dice: Dice, target: int) -> bool:
    """Whether counting is a sensible reading too: several dice, and a target one can show."""
    compounds = any(isinstance(each, Explode) and each.compound for each in dice.modifiers)
    return dice.in_play(limits.THROWS) > 1 and (compounds or target <= dice.die.faces[-1])
