"""The page's side of the lab: running jobs there, and drawing chances."""
