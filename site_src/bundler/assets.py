"""A file that the page asks for by name, and its two forms: hosted, and inside the offline file."""

import base64
import gzip
import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

MEDIA_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".png": "image/png",
}


@dataclass
class Asset:
    name: str
    data: bytes

    @cached_property
    def url(self) -> str:
        """Named after its content, so that no cache can serve a stale copy."""
        path = PurePosixPath("assets", self.name)
        return str(path.with_stem(f"{path.stem}.{hashlib.sha256(self.data).hexdigest()[:10]}"))

    @property
    def media_type(self) -> str:
        return MEDIA_TYPES.get(PurePosixPath(self.name).suffix, "application/octet-stream")

    @property
    def in_lab(self) -> bool:
        return self.name.startswith("lab/")

    def inlined(self) -> str:
        return base64.b64encode(gzip.compress(self.data, 6, mtime=0)).decode()

    def data_url(self) -> str:
        return f"data:{self.media_type};base64,{base64.b64encode(self.data).decode()}"
