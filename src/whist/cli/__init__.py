"""The `whist` command. Each subcommand has a module, which imports heavy parts only when run."""

from whist.cli.app import main

__all__ = ["main"]
