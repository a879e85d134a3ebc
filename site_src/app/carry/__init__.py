"""Keeping campaigns, and carrying them elsewhere: backups, links and QR codes."""
