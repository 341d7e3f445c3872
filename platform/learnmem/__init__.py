"""What everything stands on: workspaces, Projects, tokens, jobs, and the wiring."""
