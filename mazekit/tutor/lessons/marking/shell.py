"""An IPython shell that runs a student's cells as their kernel did, but shows nothing."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from types import CodeType
from typing import Any

from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

#: These may come of running on another machine: no Colab, no such file, nobody to answer input(),
#: or a refusal by guard.py. The student's own run continued past them, so the cell continues.
ELSEWHERE = (ImportError, NameError, OSError, EOFError, UsageError)


class QuietShell(InteractiveShell):
    #: Entered around each statement. It returns False if the statement is to be left out.
    around_statement: Callable[[CodeType], AbstractContextManager[bool]]
    on_error: Callable[[BaseException], None]
    always_continues = False
    latest_error: BaseException | None = None
    system = InteractiveShell.system_raw  # with no terminal, so that guard.py sees a program start

    @classmethod
    def start(cls) -> "QuietShell":
        shell = cls.instance(config=Config({"HistoryManager": {"enabled": False}}))
        formatter: Any = shell.display_formatter
        formatter.active_types = []
        formatter.ipython_display_formatter.enabled = False
        formatter.mimebundle_formatter.enabled = False
        shell.register_magic_function(lambda line: None, magic_name="matplotlib")  # no window
        return shell

    async def run_code(
        self, code_obj: CodeType, result: Any = None, *, async_: bool = False
    ) -> bool:
        """Run one statement, and say whether its cell must stop there."""
        with self.around_statement(code_obj) as is_wanted:
            run: Any = super().run_code
            if not is_wanted or not await run(code_obj, async_=async_):
                return False
        is_magic = "run_line_magic" in code_obj.co_names
        return not (self.always_continues or is_magic or isinstance(self.latest_error, ELSEWHERE))

    def run_source(self, source: str) -> None:
        self.run_cell(source, store_history=True)  # type: ignore[no-untyped-call]

    def showtraceback(self, *_: object, **__: object) -> None:
        self.latest_error = sys.exception()
        if self.latest_error:
            self.on_error(self.latest_error)

    showsyntaxerror = showindentationerror = showtraceback
