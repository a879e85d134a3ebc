"""How many dice a test rolls, and what they are likely to show."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Attribute, Outcome

ATTRIBUTES: tuple[Attribute, ...] = ("STR", "DEX", "WILL", "KNO", "CHA")
OUTCOMES: tuple[Outcome, ...] = ("failure", "weak", "strong")
MAX_ATTRIBUTE = 5
MAX_POOL = 6
_POOLS = tuple(range(1, MAX_POOL + 1))


def odds(pool: int) -> tuple[float, float, float]:
    """The chances of failure, a weak success and a strong one with this many dice."""
    if pool not in _POOLS:
        raise ValueError(f"A pool has from 1 to {MAX_POOL} dice.")
    rolls, failures, weak = 3**pool, 2**pool, pool * 2 ** (pool - 1)
    return failures / rolls, weak / rolls, (rolls - failures - weak) / rolls


def pool_size(score: int, advantages: int, disadvantages: int, stacks: bool) -> int:
    """Sources are netted first, and the pool is clamped last."""
    net = advantages - disadvantages if stacks else (advantages > 0) - (disadvantages > 0)
    size = score + net
    return 1 if size < 1 else MAX_POOL if size > MAX_POOL else size
