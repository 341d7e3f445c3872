"""Exporting a whole Project, and importing one."""
