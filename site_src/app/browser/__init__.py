"""The only package that touches JavaScript."""
