"""How often each level came true, on a workspace's own records."""
