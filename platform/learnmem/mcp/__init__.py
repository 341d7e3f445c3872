"""The MCP adapter. Each layer declares its tools in a module named `tools`."""
