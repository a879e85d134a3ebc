"""The wheel, built from the sdist and used outside the checkout, with no Node on PATH."""

import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from site_src.bundler.paths import ROOT
from site_src.bundler.site import build_site

PYTHON_BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
EXAMPLES = {
    page.name: blocks
    for page in sorted([ROOT / "README.md", *ROOT.glob("docs/*.md")])
    # A block in a page that imports nothing is a fragment of the site's own code.
    if "import " in "".join(blocks := PYTHON_BLOCK.findall(page.read_text("utf-8")))
}
RUN_EXAMPLES = """
import doctest, sys
names = {"__name__": "example"}
for block in sys.argv[1:]:
    if block.startswith(">>>"):
        test = doctest.DocTestParser().get_doctest(block, names, "example", None, 0)
        assert not doctest.DocTestRunner().run(test, clear_globs=False).failed
        names = test.globs
    else:
        exec(block, names)
"""


def only(scripts):
    """An environment in which nothing else can be found, Node included."""
    return {name: text for name, text in os.environ.items() if "PYTHON" not in name} | {
        "PATH": str(scripts)
    }


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in files
        if "__pycache__" not in path.parts
    }


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The programs of a new environment that holds the wheel, and borrows our dependencies."""
    folder = tmp_path_factory.mktemp("install")
    paths = sysconfig.get_paths("venv", {"base": folder / "env", "platbase": folder / "env"})
    scripts = Path(paths["scripts"])
    venv.create(folder / "env", symlinks=os.name != "nt")
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    hatch = [sys.executable, "-m", "hatchling", "build", "--target", "sdist", "--directory", folder]
    subprocess.run(hatch, cwd=ROOT, check=True)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    alone = ["--no-index", "--no-deps", "--no-cache-dir"]
    for arguments in (
        ["wheel", *alone, "--no-build-isolation", *folder.glob("*.tar.gz")],
        ["--python", scripts / "python", "install", *alone, "-I", "-f", ".", "tableside"],
    ):
        subprocess.run([*pip, *arguments], cwd=folder, env=only(scripts), check=True)
    return scripts


def test_it_builds_and_serves_the_same_site_as_the_checkout(scripts, tmp_path):
    installed = contents(scripts.parent)
    command = [scripts / "tableside", "--serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=only(scripts), stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = next(line.split()[-1] for line in server.stdout if "Serving at" in line)
            with build_opener(ProxyHandler({})).open(address) as response:
                page = response.read()
        finally:
            server.terminate()

    site, built = build_site(), contents(tmp_path / "public")
    assert page == site["index.html"]
    assert [name for name in site if built.get(name) != site[name]] == []
    assert [path.name for path in tmp_path.iterdir()] == ["public"]
    assert contents(scripts.parent) == installed


def test_the_sdist_leaves_out_the_built_site(scripts):
    [sdist] = scripts.parents[1].glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert [name for name in archive.getnames() if "/public/" in name] == []


@pytest.mark.parametrize("page", EXAMPLES)
def test_the_python_examples_run(scripts, page, tmp_path):
    from_the_wheel = "import rules, sys; assert rules.__file__.startswith(sys.prefix)"
    command = [scripts / "python", "-c", RUN_EXAMPLES, from_the_wheel, *EXAMPLES[page]]
    subprocess.run(command, cwd=tmp_path, env=only(scripts), check=True)
