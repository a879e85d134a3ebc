"""Turns dice, as people type them, into a tree."""

from rules.dice import limits
from rules.dice.comments import read_comment
from rules.dice.errors import AmbiguousDiceError, DiceError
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
_ADVANTAGE = {"adv": True, "advantage": True, "dis": False, "disadv": False, "disadvantage": False}


def parse(text: str) -> Expression:
    return _Parser(text).expression()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.scanner = Scanner(text)
        self.dice: list[Dice] = []
        self.openers: list[str] = []
        self.command_end = 0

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
        self.advantage()
        notation = self.text[self.command_end : scanner.at].strip()
        comment = read_comment(scanner)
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
        node.label = self.label()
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
        members = [self.sum()]
        while scanner.take(","):
            members.append(self.sum())
        if not scanner.take(_CLOSERS[opener]):
            raise scanner.expected(f"a closing “{_CLOSERS[opener]}”")
        self.openers.pop()
        keep = Keep(1, highest=function == "max") if function in ("min", "max") else None
        if function and not keep:
            _round(members, function, start, scanner.at)
        if (keep or len(members) == 1) and scanner.die_follows():
            raise DiceError(ROLLED_COUNT, start, scanner.at)
        keep = keep or read_keep(scanner, len(members))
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
        if word in ("d", "w") or word.startswith("df"):  # W is the German D.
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

    def label(self) -> str:
        scanner = self.scanner
        labels = []
        while not scanner.plain.startswith("[[", scanner.ahead()) and scanner.take("["):
            end = scanner.plain.find("]", scanner.at)
            if end < 0:
                raise DiceError("This label needs a closing “]”.", scanner.at - 1, len(self.text))
            labels.append(self.text[scanner.at : end].strip())
            scanner.at = end + 1
        return ", ".join(labels)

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

    def advantage(self) -> None:
        """Avrae's "d20+5 adv", which rolls the first die twice."""
        start = self.scanner.ahead()
        word = self.scanner.take_word(_ADVANTAGE)
        if not word:
            return
        if not self.dice or self.dice[0].count != 1 or self.dice[0].successes is not None:
            message = "Advantage needs a single die. For more, say what to keep, as in 3d6kh2."
            raise DiceError(message, start, self.scanner.at)
        dice = self.dice[0]
        if any(_adds_dice(modifier) for modifier in dice.modifiers):
            message = "For advantage on a die that explodes, write it as in 2d6!!kh1."
            raise DiceError(message, start, self.scanner.at)
        dice.count = 2
        dice.modifiers.append(Keep(1, highest=_ADVANTAGE[word]))


def _round(members: list[Node], function: str, start: int, end: int) -> None:
    """Totals are whole numbers throughout, so only a last division has anything to round."""
    chain = members[0]
    operators = "".join([step[0] for step in chain.rest]) if isinstance(chain, Chain) else ""
    if len(members) > 1 or not isinstance(chain, Chain) or operators.lstrip("*") != "/":
        raise DiceError(f"Put {function} around one division: {function}(d6/2).", start, end)
    if function != "floor":
        chain.rest[-1] = ("/" + function, chain.rest[-1][1])


def _adds_dice(modifier: object) -> bool:
    return isinstance(modifier, Explode) and not modifier.compound


def _could_count(dice: Dice, target: int) -> bool:
    """Whether counting is a sensible reading too: several dice, and a target one can show."""
    compounds = any(isinstance(each, Explode) and each.compound for each in dice.modifiers)
    return dice.in_play(limits.THROWS) > 1 and (compounds or target <= dice.die.faces[-1])
