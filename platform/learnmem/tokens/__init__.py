"""Tokens, with which programs use REST and MCP."""
