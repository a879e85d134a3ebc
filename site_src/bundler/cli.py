"""The command line: `python build.py`, installed as `tableside`."""

import argparse
import sys
from pathlib import Path
from urllib.parse import urlsplit

from site_src.bundler.errors import BuildError
from site_src.bundler.output import write_site
from site_src.bundler.serve import serve
from site_src.bundler.site import build_site


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the Tableside site and its offline file.")
    add = parser.add_argument
    add("--out", type=Path, default=Path("public"), metavar="DIR", help="default: ./public")
    add("--pack", type=Path, action="append", default=[], metavar="FILE", help="build a pack in")
    add("--site-url", type=_site_url, metavar="URL", help="where the offline file's links point")
    add("--serve", action="store_true", help="then serve the site to this computer")
    add("--lan", action="store_true", help="serve it to phones on this network too")
    add("--port", type=_port, default=8000, help="default: 8000")
    options = parser.parse_args()
    try:
        write_site(build_site(options.pack, options.site_url), options.out)
        print(f"Built {options.out / 'index.html'} and {options.out / 'tableside.html'}")
        if options.serve or options.lan:
            serve(options.out, options.port, lan=options.lan)
    except BuildError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _site_url(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.netloc or url.query or url.fragment:
        raise argparse.ArgumentTypeError("must be like https://example.org/tableside/")
    return text if text.endswith(("/", ".html")) else f"{text}/"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)
