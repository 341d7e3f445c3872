"""Taking in and exporting xAPI statements."""
