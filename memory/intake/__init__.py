"""The one write path, and the reports, notes and log entries that come in by it."""
