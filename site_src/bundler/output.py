"""Writing the site to a folder, without ever touching a file that the build did not make."""

from collections.abc import Mapping
from pathlib import Path

from site_src.bundler.errors import BuildError

LEDGER = ".tableside-files"


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    ledger = folder / LEDGER
    try:
        ours = set(ledger.read_text("utf-8").splitlines()) if ledger.exists() else set()
        for name in files.keys() - ours:
            if (folder / name).exists():
                raise BuildError(
                    f"{folder / name} was not made by this build, so it is left alone. "
                    "Move it, or choose another folder with --out."
                )
        folder.mkdir(parents=True, exist_ok=True)
        # Listed first, so that an interrupted build can be run again.
        ledger.write_text("\n".join(sorted(ours | files.keys())), "utf-8")
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        for name in ours - files.keys():
            if (folder / name).resolve().is_relative_to(folder.resolve()):
                (folder / name).unlink(missing_ok=True)
        ledger.write_text("\n".join(sorted(files)), "utf-8")
    except OSError as error:
        raise BuildError(f"Cannot write the site to {folder}: {error}") from error
