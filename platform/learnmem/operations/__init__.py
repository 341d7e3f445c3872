"""How the server is doing: for its operator, their monitoring, and a workspace's admins."""
