"""The MCP adapter. Each app declares its tools in its `tools.py`."""
