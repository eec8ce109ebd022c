"""recommend_items beside Spark's ALS, both in local Spark: the time of the whole process, and the hits."""
import numpy as np

import inputs
import quality
from timing import HOME, Contender, race, record, run_once

# The rank, the penalty, the weight of a vote, and the rounds.
CHOICES = ((8, 16, 32, 64, 128), (0.003, 0.01, 0.03, 0.1, 0.3), (0.3, 1, 3, 10, 30), (5, 10, 15))
DEFAULTS = (10, 0.1, 1, 10)
START = (32, 0.03, 3, 10)


def offers(path):
    return {tuple(map(int, line.split())) for line in path.read_text().splitlines()}


def splits():
    """For a cut at random and one in time: the file to learn from, and the liked pairs that were hidden."""
    large, timed = quality.ratings("ml-1m/ratings.dat"), quality.ratings("ml-100k/u.data")
    for name, rows, hidden in (
            ("a random fifth of ml-1m", large * [1, 1, 1, 0], np.random.default_rng(2).random(len(large)) < 0.2),
            ("the latest tenth of ml-100k", timed, timed[:, 3] >= np.percentile(timed[:, 3], 90))):
        file = inputs.made(f"all but {name}.dat", lambda path: np.savetxt(path, rows[~hidden], "%d", "::"))
        yield name, file, quality.pairs(rows[hidden & (rows[:, 2] >= 4)])


def tuned(hits):
    """Steps from setting to setting while that finds more. ALS is tuned on the very hits that judge it."""
    found, best, last = {START: hits(START)}, START, None
    while best != last:
        last = best
        for place, choices in enumerate(CHOICES):
            at = choices.index(best[place])
            for choice in choices[max(0, at - 1):at + 2]:
                settings = (*best[:place], choice, *best[place + 1:])
                if settings not in found:
                    found[settings] = hits(settings)
            best = max(found, key=found.get)
    return best, found[best]


def compare(java, runs):
    def spark(name, file, *method):
        return Contender(name, java("spark", "comb.bench.SparkOffers", file, *method), offers)

    def comb(file):
        return spark("recommend_items", file, "comb", HOME / "udf/target/comb-udf.jar")

    best = []
    for name, file, liked in splits():
        def hits(contender):
            return len(run_once(contender, None)[2] & liked)

        settings, by_als = tuned(lambda settings: hits(spark("ALS", file, "als", *settings)))
        record([f"Hits on {name}", f"recommend_items {hits(comb(file))}", f"ALS {by_als} with {settings}"])
        best.append(settings)
    for name, file in (("ml-1m", inputs.real("ml-1m/ratings.dat")), ("10m", inputs.with_times(inputs.ratings("10m", 3)))):
        # ALS adds in no fixed order, so only the users who are served must agree.
        contenders = comb(file), spark("ALS, tuned", file, "als", *best[0]), spark("ALS, with its defaults", file, "als", *DEFAULTS)
        for contender in contenders:
            contender.answer = lambda path: {user for user, _ in offers(path)}
        race(f"Ten items for everyone, in Spark, {name}", runs, *contenders)
