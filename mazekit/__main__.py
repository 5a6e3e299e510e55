"""`python -m mazekit` is the same as the `mazekit` command."""

from mazekit.cli import main

raise SystemExit(main())
