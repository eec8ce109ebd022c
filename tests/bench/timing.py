"""Times whole processes, checks that their answers agree, and prints the table."""
import csv
import os
import statistics
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Optional

HERE = Path(__file__).resolve().parent
HOME = HERE.parent.parent
COMB = HOME / "scripts/comb"

# Anything slower than this is run only once.
LONG_SECONDS = 20


@dataclass
class Contender:
    name: str
    command: list
    answer: Callable[[Path], object] = Path.read_text
    environment: dict = field(default_factory=dict)
    # Stop it once it is this many times behind the first contender.
    give_up: Optional[float] = None


def run_once(contender: Contender, limit: Optional[float]):
    """Gives the seconds, the peak megabytes, and the answer, which is None if it was stopped."""
    with tempfile.NamedTemporaryFile() as out, tempfile.TemporaryFile("w+") as err:
        # A child starts with its parent's peak of memory, which making the inputs has raised.
        Path("/proc/self/clear_refs").write_text("5")
        start = time.perf_counter()
        process = subprocess.Popen(
            [str(word) for word in contender.command], stdout=out, stderr=err, env=os.environ | contender.environment)
        timer = threading.Timer(limit or 3600, os.kill, (process.pid, 15))
        timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        timer.cancel()
        stopped = limit is not None and seconds >= limit
        # 1 is a grep that matched nothing.
        if not stopped and os.waitstatus_to_exitcode(status) not in (0, 1):
            err.seek(0)
            raise SystemExit(f"{contender.name} failed: {err.read()[-2000:]}")
        return seconds, usage.ru_maxrss / 1024, None if stopped else contender.answer(Path(out.name))


def race(work: str, runs: int, *contenders: Contender, same_answer: bool = True, best: bool = False) -> list:
    """The contenders take turns. Gives their medians, or their best times; ratios are to the first."""
    samples = [[] for _ in contenders]
    for _ in range(runs):
        for contender, own in zip(contenders, samples):
            if best or not own or own[0][0] < LONG_SECONDS:
                limit = contender.give_up and contender.give_up * samples[0][0][0]
                own.append(run_once(contender, limit))
    medians = [(min if best else statistics.median)(sample[0] for sample in own) for own in samples]
    for contender, own, median in zip(contenders, samples, medians):
        expected = samples[0][0][2] if same_answer else own[0][2]
        if any(sample[2] not in (None, expected) for sample in own):
            raise SystemExit(f"{work}: {contender.name} gives {str(own[0][2])[:300]}, not {str(expected)[:300]}")
        stopped = "> " if own[0][2] is None else ""
        peak = max(sample[1] for sample in own)
        record([work, contender.name, f"{stopped}{median:.2f}", f"{stopped}{median / medians[0]:.2f}", f"{peak:.0f}", len(own)])
    return medians


def record(row: list) -> None:
    print("| " + " | ".join(map(str, row)) + " |", flush=True)
    (HERE / "target").mkdir(exist_ok=True)
    with open(HERE / "target/times.csv", "a", newline="") as out:
        csv.writer(out).writerow(row)
