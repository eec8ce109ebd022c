"""Commands that use one feature each. The first of each set is the plainest, to compare the others with."""
from pathlib import Path

import inputs
from timing import HOME

# A job, its script and its variables.
AS_SCRIPTS = [
    ("grep", "grep.hql", {"pattern": "whale", "only_matching": "true"}),
    ("index", "inverted_index.hql", {}),
    ("similar", "movie_similarity.hql", {}),
    ("similar", "movie_similarity.hql", {"measure": "learned"}),
    ("recommend", "recommend.hql", {"fill": "true"}),
    ("evaluate", "evaluate.hql", {})]


def sizes() -> list:
    """A label, ratings and a text."""
    return [("small", inputs.real("ml-1m/ratings.dat"), inputs.repeated("few-rows.txt", inputs.english(), 2e6)),
            ("large", inputs.ratings("10m", 2), inputs.repeated("rows.txt", inputs.english(), 2e8))]


def over_text(text: Path) -> dict:
    whale = ["grep", "whale", text]
    return {
        "grep": whale,
        "--format lines": [*whale, "--format", "lines"],
        "--only-matching": [*whale, "--only-matching"],
        "-l": [*whale, "-l"],
        "-q": [*whale, "-q"],
        "-v -c": [*whale, "-v", "-c"],
        "zip": ["grep", "whale", inputs.archived(text, "zip")],
        "tar.gz": ["grep", "whale", inputs.archived(text, "gztar")],
        "index": ["index", text]}


def over_ratings(ratings: Path) -> dict:
    return {
        "similar": ["similar", ratings],
        "JSON lines": ["similar", inputs.as_json_lines(ratings)],
        "a page": ["similar", ratings, "--format", "html"],
        "--format parquet": ["similar", ratings, "--format", "parquet"],
        "--measure learned": ["similar", ratings, "--measure", "learned"],
        "recommend --fill": ["recommend", ratings, "--fill"],
        "recommend, from strengths": ["recommend", ratings, "--columns", "user,item,strength,time"],
        "evaluate": ["evaluate", ratings],
        "run, a copy of similar": ["run", HOME / "hql/movie_similarity.hql", ratings],
        "run, row by row": ["run", HOME / "hql/examples/divisive.hql", ratings]}


def over_tables() -> dict:
    """For a warehouse that has the table `stored`. Each may need what the one before it has saved."""
    bots = "SELECT user_id FROM stored GROUP BY user_id HAVING count(*) > 2000"
    tiled = [f"--hivevar={each}" for each in ("table=stored", "user=user_id", "item=item", "rating=rating", "tiles=2")]
    return {
        "similar --table": ["similar", "--table", "stored"],
        "--query, without bots": ["similar", "--query", f"SELECT * FROM stored WHERE user_id NOT IN ({bots})"],
        "--save --partition": ["similar", "--table", "stored", "--measure", "learned", "--save", "lists", "--partition", "night=1"],
        "recommend -n 100, printed": ["recommend", "--table", "stored", "-n", "100"],
        "recommend -n 100, saved": ["recommend", "--table", "stored", "-n", "100", "--save", "offers"],
        "recommend --lists, one basket": ["recommend", "--query", "SELECT 1 AS user_id, 1 AS item", "--lists", "lists"],
        "own_table.hql": ["sql", "-f", HOME / "hql/own_table.hql", *tiled],
        "recommend_items": ["sql", "-e", "SELECT inline(recommend_items(user_id, item, rating, NULL)) FROM stored"],
        "own_recommendations.hql": ["sql", "-f", HOME / "hql/own_recommendations.hql", *tiled, "--hivevar=time=NULL"]}
