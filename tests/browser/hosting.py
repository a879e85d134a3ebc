"""A static host that behaves as GitHub Pages does: a sub-path, gzip and a ten-minute cache."""

import gzip
import hashlib
import mimetypes
import os
import shutil
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
COMPRESSED = ("text/", "application/json", "application/wasm", "application/manifest")

packed = cache(gzip.compress)


class Host:
    """`sites` maps each sub-path, such as "/play/", to its files. Change it to deploy again."""

    def __init__(self, sites):
        self.sites = sites
        self.asked = []
        self.max_age = 600
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self.server.host = self
        self.server.handle_error = lambda *_: None
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()

    def url(self, path="/play/", name="localhost"):
        return f"http://{name}:{self.port}{path}"

    def close(self):
        self.server.shutdown()
        self.server.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = self.path.partition("?")[0]
        self.server.host.asked.append(path)
        path += "index.html" if path.endswith("/") else ""
        for folder, files in self.server.host.sites.items():
            if path.startswith(folder) and (body := files.get(path.removeprefix(folder))):
                return self._send(body, mimetypes.guess_type(path)[0] or "application/octet-stream")
        return self.send_error(404)

    def _send(self, body, kind):
        tag = f'"{hashlib.sha1(body).hexdigest()}"'
        same = self.headers["If-None-Match"] == tag
        self.send_response(304 if same else 200)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", f"max-age={self.server.host.max_age}")
        self.send_header("ETag", tag)
        if same:
            return self.end_headers()
        if kind.startswith(COMPRESSED):
            body = packed(body, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


def launch_options():
    """Chromium from $CHROMIUM or PATH, or else Playwright's own. `table.test` is this machine."""
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    rules = "--host-resolver-rules=MAP table.test 127.0.0.1"
    return {
        "executable_path": path,
        "args": [rules, "--disable-quic", "--disable-background-networking"],
    }
