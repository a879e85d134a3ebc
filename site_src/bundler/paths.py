"""Where the sources are, in a checkout or an installed wheel."""

from pathlib import Path

SITE = Path(__file__).parent.parent
ROOT = SITE.parent
APP = SITE / "app"
CONTENT = SITE / "content"
STATIC = SITE / "static"
TEMPLATES = SITE / "templates"
VENDOR = SITE / "vendor"
