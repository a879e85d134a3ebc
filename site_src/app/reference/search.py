"""Finding topics by the starts of their words, and marking what was found."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.reference.shapes import Topic

MAX_WORDS = 12
_SEPARATORS = ".,;:!?()/+-–×'’\"“”"
_FILLER = " a an and are at be can do does for happens how i if in is it me my of on or s the to what when who with work works you "


def index_of(text: str) -> str:
    """Each word in lower case, with a space either side."""
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    return " " + " ".join(text.lower().split()) + " "


def stems_of(query: str) -> list[str]:
    """What to look for, so that "how do torches work?" finds "torch"."""
    words = index_of(query).split()[:MAX_WORDS]
    return [_stem(word) for word in [word for word in words if f" {word} " not in _FILLER] or words]


def matching(topics: list[Topic], stems: list[str]) -> list[Topic]:
    """Those that have the most of the stems. Topics about them come before those that mention them."""
    starts = [" " + stem for stem in stems]
    ranked = []
    for place, topic in enumerate(topics):
        about, words = topic["about"], topic["words"]
        found = sum([start in about or start in words for start in starts])
        if found:
            named = sum([start in about for start in starts])
            ranked.append((-found, -named, -sum([words.count(start) for start in starts]), place))
    ranked.sort()
    return [topics[rank[-1]] for rank in ranked if rank[0] == ranked[0][0]]


def marked(markup: str, stems: list[str]) -> str:
    """The markup, with each word that starts with a stem highlighted."""
    # One letter would light up half the page.
    stems = [stem for stem in stems if len(stem) > 1]
    pieces = markup.split("<")
    for place, piece in enumerate(pieces):
        tag, end, text = piece.rpartition(">")
        lower = text.lower()
        present = [stem for stem in stems if stem in lower]
        if present:
            pieces[place] = tag + end + " ".join([_mark(word, present) for word in text.split(" ")])
    return "<".join(pieces)


def _mark(word: str, stems: list[str]) -> str:
    bare = word.strip(_SEPARATORS[:8])
    lower = bare.lower()
    for stem in stems:
        if lower.startswith(stem):
            return word.replace(bare, f"<mark>{bare}</mark>")
    return word


def _stem(word: str) -> str:
    for ending in ("ing", "ies", "ed", "es", "s"):
        if word.endswith(ending) and len(word) - len(ending) > 2:
            return word[: -len(ending)]
    return word
