"""The `tappo` command."""
