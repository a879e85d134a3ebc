"""The rulings that a campaign can switch."""

OPTIONS = [
    ("momentum", "Two sixes give 1 XP and Momentum", [(True, "On"), (False, "Off")]),
    (
        "advantage_stacks",
        "Several sources of advantage or disadvantage",
        [(False, "Count once"), (True, "Add up")],
    ),
]
