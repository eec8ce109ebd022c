"""Not a race: how many liked items Comb and its rivals find, for docs/movies.md."""
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

import inputs
from timing import COMB, HERE, record

# The lowest rating that is liked.
SETS = {"ml-1m/ratings.dat": 4, "ml-100k/u.data": 4, "ml-latest-small/ratings.csv": 4, "movietweetings/ratings.dat": 8}
STEP, COUNT = 4, 10
# Where a cut in time falls, as a percentage of the rows. No weight of the formula was chosen by the others.
TRIED_CUTS = range(60, 101 - STEP, STEP)
OTHER_CUTS = [cut for cut in range(60, 101 - STEP) if cut not in TRIED_CUTS]


def output(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True).stdout


def table(*arguments):
    return [line.split("\t") for line in output(COMB, *arguments).splitlines()[1:]]


def hits(file, *options):
    return {row[0]: int(row[10]) for row in table("evaluate", file, *options)}


def ratings(name):
    """Rows of user, item, rating and time, shuffled so that nothing can be learned from their order."""
    lines = (line.replace("::", " ").replace(",", " ") for line in open(inputs.real(name)) if line[0].isdigit())
    return np.random.default_rng(1).permutation(np.loadtxt(lines))


def at_random(jdbc):
    """Hits on a random fifth, as a multiple of popularity's."""
    files = {inputs.split_at_random(inputs.real(name)): bar for name, bar in SETS.items()}
    record(["A random fifth", *SETS])
    for options in ("", "-k 100", "--measure overlap-cosine", "--measure blend --shrink 100 -l 0"):
        found = [list(hits(file, "--test-from", 1, "--liked", bar, *options.split(), *jdbc).values()) for file, bar in files.items()]
        record([options or "The defaults", *(f"{own / popular:.3f}" for own, popular in found)])
    ease = [output(sys.executable, HERE / "peers/ease.py", file, bar).split() for file, bar in files.items()]
    record(["Full EASE (its best penalty)", *(f"{int(own) / popular:.3f} ({penalty})" for (own, penalty), (_, popular) in zip(ease, found))])


def pairs(rows):
    return {(int(user), int(item)) for user, item in rows[:, :2]}


def offers(past, jdbc, *options):
    with tempfile.TemporaryDirectory() as folder:
        np.savetxt(Path(folder, "ratings.tsv"), past, "%d\t%d\t%g\t%d")
        return {(int(row[0]), int(row[5])) for row in table("recommend", Path(folder, "ratings.tsv"), *options, *jdbc)}


def bestsellers(past, judged, half_life):
    """The rival, which owes nothing to Comb: a vote halves with each such share of the rows that came after it."""
    past = past[np.argsort(past[:, 3], kind="stable")]
    (users, user), (items, item) = (np.unique(past[:, column], return_inverse=True) for column in (0, 1))
    highest = np.full(len(users), 1e-9)
    np.maximum.at(highest, user, past[:, 2])
    votes = (past[:, 2] / highest[user]) ** 2 * 0.5 ** (np.arange(len(past), 0, -1) / len(past) / half_life)
    ranked = items[np.argsort(-np.bincount(item, votes))]
    return {(int(each), int(offer)) for each in np.intersect1d(users, judged)
            for offer in ranked[~np.isin(ranked, past[past[:, 0] == each, 1])][:COUNT]}


def in_time(jdbc, cuts):
    """Hits over cuts in time, as a multiple of the better of two lists of recent bestsellers."""
    totals = {name: Counter() for name in list(SETS)[1:]}
    for name, total in totals.items():
        rows = ratings(name)
        for cut in cuts:
            start, end = np.percentile(rows[:, 3], [cut, cut + STEP])
            past = rows[rows[:, 3] < start]
            liked = rows[(rows[:, 3] >= start) & (rows[:, 3] <= end) & (rows[:, 2] >= SETS[name])]
            methods = {"The defaults": offers(past, jdbc), "--ignore-times": offers(past, jdbc, "--ignore-times"),
                       **{f"Recent bestsellers, {share:.0%}": bestsellers(past, liked[:, 0], share) for share in (0.02, 0.1)}}
            total.update({method: len(offered & pairs(liked)) for method, offered in methods.items()})
    record([f"{len(cuts)} cuts in time", *totals])
    bars = [max(count for method, count in total.items() if method.startswith("Recent")) for total in totals.values()]
    for method in methods:
        record([method, *(f"{total[method] / bar:.3f} ({total[method]})" for total, bar in zip(totals.values(), bars))])


def on_tried_cuts(jdbc):
    in_time(jdbc, TRIED_CUTS)


def on_other_cuts(jdbc):
    in_time(jdbc, OTHER_CUTS)


def next_item(jdbc):
    """The share of users whose last rating is among their offers. Chance picks among ratings of one time."""
    rows = ratings("ml-100k/u.data")
    rows = rows[np.argsort(-rows[:, 3], kind="stable")]
    last = np.unique(rows[:, 0], return_index=True)[1]
    for options in ([], ["--ignore-times"]):
        found = offers(np.delete(rows, last, axis=0), jdbc, *options) & pairs(rows[last])
        record([" ".join(["The last rating, ml-100k", *options]), f"{len(found) / len(last):.1%}"])
