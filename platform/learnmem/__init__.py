"""The lowest layer: settings, URLs, and apps such as workspaces, Projects and jobs."""
