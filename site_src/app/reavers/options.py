"""The campaign's switches, each with its default reading first."""

OPTIONS = [
    (
        "unaided_is_hard",
        "With neither advantage nor proper tools",
        [(False, "DL 20"), (True, "DL 25")],
    ),
    (
        "ones_always_count",
        "1s bring complications",
        [(False, "On successes"), (True, "On every roll")],
    ),
    (
        "armed_foes_double",
        "A proper weapon doubles",
        [(False, "Reavers' damage"), (True, "Armed foes' too")],
    ),
    (
        "advantage_in_fights",
        "Advantage and tools in a fight",
        [(False, "Leave the DL alone"), (True, "Shift it by 5")],
    ),
    (
        "armour_can_fail",
        "A shield or armour negates damage",
        [(False, "Always"), (True, "Unless its UD drops")],
    ),
]
