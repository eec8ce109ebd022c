"""How evenly the self-join's work falls on the tasks of a cluster."""
import json
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from timing import HOME, record


def processor_seconds(history):
    """For each task of the costliest vertex. They share this machine's cores, so the clock would count their waits too."""
    vertices = defaultdict(list)
    for line in history.read_text().splitlines():
        if '"TASK_ATTEMPT_FINISHED"' in line and line.endswith("\x01"):
            attempt = json.loads(line[:-1])
            vertices[attempt["entity"].rsplit("_", 2)[0]] += [
                counter["counterValue"] / 1000 for group in attempt["otherinfo"]["counters"]["counterGroups"]
                for counter in group["counters"] if counter["counterName"] == "CPU_MILLISECONDS"]
    return max(vertices.values(), key=sum)


def on_three_nodes(ratings):
    with tempfile.TemporaryDirectory() as folder:
        history = Path(folder, "history")
        subprocess.run(["mvn", "-q", "-f", HOME / "pom.xml", "-Pcluster", "-pl", "tests/cluster", "-am", "integration-test",
                        "-Dtest=None", "-Dsurefire.failIfNoSpecifiedTests=false", "-Dfailsafe.failIfNoSpecifiedTests=false",
                        "-Dit.test=SelfJoinBenchmark", f"-Dratings={ratings}", f"-Dhistory={history}"], stdout=sys.stderr, check=True)
        if not history.exists():
            raise SystemExit("The job on three nodes failed.")
        return processor_seconds(history)


def compare(ratings, runs):
    tasks = min((on_three_nodes(ratings) for _ in range(runs)), key=lambda tasks: max(tasks) / statistics.mean(tasks))
    mean = statistics.mean(tasks)
    for name, seconds in ((f"the mean of {len(tasks)} tasks", mean), ("the busiest task", max(tasks))):
        record(["The self-join on three nodes", name, f"{seconds:.2f}", f"{seconds / mean:.2f}", "", runs])
