"""What can wait until the page is ready."""
