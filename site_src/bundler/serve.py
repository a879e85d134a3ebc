"""A static server for trying the site."""

import socket
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from site_src.bundler.assets import MEDIA_TYPES
from site_src.bundler.errors import BuildError


class Handler(SimpleHTTPRequestHandler):
    # Windows can map .js to text/plain, which browsers refuse to run.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | MEDIA_TYPES

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        pass


def serve(folder: Path, port: int, *, lan: bool) -> None:
    address = ("0.0.0.0" if lan else "127.0.0.1", port)
    try:
        server = ThreadingHTTPServer(address, partial(Handler, directory=folder))
    except OSError as error:
        raise BuildError(f"Cannot serve on port {port}: {error.strerror}. Try --port.") from error
    with server:
        print(f"Serving at http://localhost:{server.server_port}/", flush=True)
        if lan:
            print(f"On a phone on this network: http://{_lan_address()}:{server.server_port}/")
        print("Press Ctrl+C to stop.", flush=True)
        server.serve_forever()


def _lan_address() -> str:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Sends nothing: it only asks which interface leads out (RFC 5737 reserves this address).
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        address: str = probe.getsockname()[0]
        return address
