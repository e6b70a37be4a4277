"""Runs one solution as a script, with fresh globals and its own standard input."""

import io
import json
import linecache
import os
import sys
import traceback
import types

NAME = "solution.py"
MOST_ERROR = 1 << 16
MOST_SENT_AHEAD = 2000


class Flood(BaseException):
    """The solution has written too much. `except Exception` does not catch it."""


class Sink(io.BytesIO):
    def __init__(self, most, send_ahead=None):
        super().__init__()
        self.most, self.send_ahead = most, send_ahead

    def write(self, data):
        if self.tell() > self.most:
            raise Flood
        if self.send_ahead and self.tell() < MOST_SENT_AHEAD:
            self.send_ahead(bytes(data).decode(errors="replace"))
        return super().write(data)

    def close(self):
        """What was written is read after the solution has ended."""


def give_input(text):
    """Puts the text behind file 0, which solutions also read with open(0)."""
    with open("input.txt", "w") as file:
        file.write(text)
    descriptor = os.open("input.txt", os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = open(0, closefd=False)


def run(code, text, most, send_note):
    give_input(text)
    output, notes = Sink(most), Sink(float("inf"), send_note)
    sys.stdout, sys.stderr = (io.TextIOWrapper(sink, write_through=True) for sink in (output, notes))
    linecache.cache[NAME] = (len(code), None, code.splitlines(True), NAME)
    sys.setrecursionlimit(1000)
    script = types.ModuleType("__main__")
    ending, error = "finished", ""
    try:
        exec(compile(code, NAME, "exec"), script.__dict__)
    except Flood:
        ending = "flooded"
    except SystemExit as leaving:
        if leaving.code:
            ending, error = "crashed", f"SystemExit: {leaving.code}"
    except BaseException as fault:
        ending = "crashed"
        error = "".join(traceback.format_exception(type(fault), fault, fault.__traceback__.tb_next))
    # This closes any file that the solution left open, before the next run needs file 0.
    script.__dict__.clear()
    written, noted = (sink.getvalue().decode(errors="replace") for sink in (output, notes))
    return json.dumps([ending, written, (noted + error)[-MOST_ERROR:]])


run
