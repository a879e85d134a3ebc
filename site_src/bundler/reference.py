"""The rules reference: a page for each game, and the same text for the app's own screen."""


def reference_pages(font_url: str) -> dict[str, bytes]:
    return {}


def reference_texts() -> dict[str, bytes]:
    return {}
