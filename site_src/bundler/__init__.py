"""Builds the site: render, compile, vendor, inline and serve."""
