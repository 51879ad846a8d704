"""The command line: parses the arguments and starts each command."""
