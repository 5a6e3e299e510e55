"""What each command uses to declare itself."""

import argparse
from collections.abc import Callable
from typing import Any, Protocol

Options = argparse.Namespace
AddOption = Callable[..., object]


class Commands(Protocol):
    """What ArgumentParser.add_subparsers returns."""

    def add_parser(self, name: str, **settings: Any) -> argparse.ArgumentParser: ...


def add_command(commands: Commands, run: Callable[[Options], int], epilog: str = "") -> AddOption:
    """Add a command that is named and described by its function."""
    parser = commands.add_parser(
        run.__name__, help=run.__doc__, description=run.__doc__, epilog=epilog, allow_abbrev=False
    )
    parser.set_defaults(run=run)
    return parser.add_argument
