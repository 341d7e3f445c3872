"""Workspaces, their people, and who is acting."""
