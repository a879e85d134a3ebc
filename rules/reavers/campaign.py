"""What a new campaign starts with."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Options, Party

DEFAULT_OPTIONS: Options = {
    "unaided_is_hard": False,
    "ones_always_count": False,
    "armed_foes_double": False,
    "advantage_in_fights": False,
    "armour_can_fail": False,
}


def new_party() -> Party:
    return {}
