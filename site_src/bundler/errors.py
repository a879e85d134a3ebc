class BuildError(Exception):
    """Stops the build, with a message for whoever ran it."""
