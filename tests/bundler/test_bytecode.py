import pytest

from site_src.app.markup import html
from site_src.bundler.bytecode import without_t_strings
from site_src.bundler.errors import BuildError

SOURCE = '''name = "<Zoë>"
view = ["é", t"""<p title="{name}: x">{[t"<i>{n}</i>" for n in (1, 2)]}
    {None}{(lambda: name)()}</p>""", t"{name}"]
last = 1
'''


def test_rewritten_t_strings_draw_the_same_and_keep_line_numbers():
    rewritten = without_t_strings(SOURCE.encode(), "example.py").decode()
    names = {}
    exec(rewritten, names)
    assert html(names["view"]) == 'é<p title="&lt;Zoë>: x"><i>1</i><i>2</i> &lt;Zoë></p>&lt;Zoë>'
    assert rewritten.splitlines()[3] == "last = 1"


def test_a_format_that_views_would_ignore_stops_the_build():
    with pytest.raises(BuildError, match=r"example\.py:1"):
        without_t_strings(b't"{1:+}"', "example.py")
