"""Runs one Python check for Assay: run_check.py REQUEST.json ANSWER.json"""
import datetime
import importlib.machinery
import importlib.util
import inspect
import json
import os
import signal
import sys
import threading
import traceback
import types

OUTCOMES = ("OK", "WARNING", "ERROR", "EMPTY")
LONGEST_MESSAGE = 2000


class Point:
    """The last value of a metric or of another check."""

    def __init__(self, sent):
        self._sent = sent
        self.value = sent["value"]

    def get_value(self):
        return self._sent["text"]

    def get_compute_time(self):
        return datetime.datetime.fromtimestamp(self._sent["seconds"], datetime.timezone.utc)

    def get_partition(self):
        return self._sent["partition"]

    def __repr__(self):
        return "Point(%r)" % (self.value,)


def end_with_assay():
    """Assay closes standard input at the time limit, or by dying. The script and all that it started end then."""
    if not hasattr(os, "setsid"):
        return
    os.setsid()
    leash = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch():
        os.read(leash, 1)
        os.killpg(0, signal.SIGKILL)

    threading.Thread(target=watch, daemon=True).start()


def load(file):
    sys.dont_write_bytecode = True
    sys.argv = [file]
    sys.path[0] = os.path.dirname(file)
    loader = importlib.machinery.SourceFileLoader("assay_check", file)
    module = importlib.util.module_from_spec(importlib.util.spec_from_loader(loader.name, loader))
    sys.modules[loader.name] = module
    loader.exec_module(module)
    return getattr(module, "process", None)


def as_many_as_it_takes(function, arguments):
    kinds = [parameter.kind for parameter in inspect.signature(function).parameters.values()]
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        return arguments
    return arguments[: sum(kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD for kind in kinds)]


def run(request):
    process = load(request["file"])
    if not callable(process):
        return "", "has no function named process"
    last_values = {name: Point(sent) for name, sent in request["last_values"].items()}
    arguments = (last_values, types.SimpleNamespace(**request["item"]), request["partition"])
    returned = process(*as_many_as_it_takes(process, arguments))
    parts = list(returned) if isinstance(returned, (tuple, list)) else [returned]
    if len(parts) not in (1, 2) or not isinstance(parts[0], str) or parts[0] not in OUTCOMES:
        return "", "returned %.200r, not 'OK', 'WARNING', 'ERROR' or 'EMPTY', alone or with a message" % (returned,)
    return parts[0], "" if len(parts) == 1 or parts[1] is None else str(parts[1])


def cause(error, file):
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    where = " on line %d" % lines[-1] if lines else ""
    return "raised %s%s%s" % (type(error).__name__, where, ": %s" % error if str(error) else "")


def main(request_file, answer_file):
    end_with_assay()
    with open(request_file, encoding="utf-8") as sent:
        request = json.load(sent)
    try:
        outcome, message = run(request)
    except BaseException as error:
        outcome, message = "", cause(error, request["file"])
    with open(answer_file + ".part", "w", encoding="utf-8") as answer:
        json.dump({"outcome": outcome, "message": message[:LONGEST_MESSAGE]}, answer)
    os.replace(answer_file + ".part", answer_file)


if __name__ == "__main__":
    main(*sys.argv[1:])
