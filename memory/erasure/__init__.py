"""Forgetting records, goals, Projects, people and workspaces, with receipts."""
