"""The words for outside data that cannot be accepted, shared by the page and the build."""
