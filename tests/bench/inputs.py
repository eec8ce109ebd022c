"""The benchmark's inputs. Each is made once, from a fixed seed, under target/data."""
import gzip
import os
import random
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent
MADE = Path(os.environ.get("COMB_BENCH_DATA", HERE / "target/data"))


def real(name: str) -> Path:
    if "COMB_DATA" not in os.environ:
        sys.exit("this benchmark needs COMB_DATA; see docs/development.md")
    return Path(os.environ["COMB_DATA"], name)


def made(name: str, make) -> Path:
    path = MADE / name
    if not path.exists():
        draft = MADE / ("draft-" + name)
        MADE.mkdir(parents=True, exist_ok=True)
        make(draft)
        draft.rename(path)
    return path


def alone(file: Path) -> Path:
    """A folder with just this file, which plain HiveQL needs as a LOCATION."""
    def make(folder):
        folder.mkdir(exist_ok=True)
        (folder / file.name).symlink_to(file)
    return made(f"only-{file.parent.name}-{file.name}", make)


def ratings(shape: str, seed: int = 1) -> Path:
    def make(path):
        with open(MADE / f"{shape}-{seed}.size", "w") as size:
            subprocess.run([sys.executable, HERE / "make_ratings.py", shape, str(seed), path], stdout=size, check=True)
    return made(f"{shape}-{seed}.dat", make)


def co_ratings(shape: str, seed: int = 1) -> int:
    ratings(shape, seed)
    return int((MADE / f"{shape}-{seed}.size").read_text().split()[2])


def rewritten(name: str, source: Path, change) -> Path:
    return made(name, lambda path: path.write_text("".join(change(source.read_text().splitlines(True)))))


def shuffled(source: Path) -> Path:
    return rewritten("shuffled-" + source.name, source, lambda lines: random.Random(1).sample(lines, len(lines)))


def with_times(source: Path) -> Path:
    """Each user starts at random in ten years, and then rates at random intervals of about a day."""
    def change(lines):
        chance, last, time = random.Random(1), None, 0
        for line in lines:
            user, item, rating, _ = line.split("::")
            time = (time if user == last else 10**9 + chance.randrange(3 * 10**8)) + chance.randrange(200_000)
            last = user
            yield f"{user}::{item}::{rating}::{time}\n"
    return rewritten("timed-" + source.name, source, change)


def with_hundredths_and_text_ids(source: Path) -> Path:
    def change(lines):
        noise = random.Random(1)
        for line in lines:
            user, item, rating, time = line.split("::")
            yield f"user-{user:0>9}::film-{item:0>9}::{float(rating) - noise.randrange(50) / 100:.2f}::{time}"
    return rewritten("hundredths-" + source.name, source, change)


def split_at_random(source: Path) -> Path:
    """Real ratings with the time 1 for a fifth that a hash picks, and else 0, so that a peer can make the same cut."""
    def change(lines):
        yield "user,item,rating,time\n"
        for line in lines:
            if line[0].isdigit():
                user, item, rating = re.split("::|\t|,", line)[:3]
                yield f"{user},{item},{rating},{int(zlib.crc32(f'{user},{item}'.encode()) % 5 == 0)}\n"
    return rewritten(f"split-{source.parent.name}.csv", source, change)


def one_heavy_user() -> Path:
    """One user has rated 20,000 items, so nearly all of the 200 million pairs tie."""
    chance = random.Random(1)
    pairs = [("bot", item) for item in range(20_000)] + [(user, item) for user in range(50) for item in chance.sample(range(50), 25)]
    return made("heavy-user.csv", lambda path: path.write_text(
        "user,item,rating\n" + "".join(f"{user},{item},{chance.randint(1, 5)}\n" for user, item in pairs)))


def gzipped(source: Path) -> Path:
    def make(path):
        with open(source, "rb") as plain, gzip.open(path, "wb", compresslevel=1) as packed:
            shutil.copyfileobj(plain, packed)
    return made(source.name + ".gz", make)


def archived(source: Path, kind: str) -> Path:
    """`kind` is one of shutil's formats."""
    def make(path):
        Path(shutil.make_archive(str(path), kind, source.parent, source.name)).rename(path)
    return made(f"{source.name}.{kind}", make)


def as_json_lines(source: Path) -> Path:
    row = '{{"user": {}, "item": {}, "rating": {}, "time": {}}}\n'

    def make(path):
        with open(source) as lines, open(path, "w") as out:
            out.writelines(row.format(*line.strip().split("::")) for line in lines)
    return made(f"{source.parent.name}-{source.stem}.jsonl", make)


def english() -> bytes:
    return b"".join(real("books/" + name).read_bytes() for name in ("PrideAndPrejudice.txt", "MobyDick-utf8.txt", "Alice-utf8.txt"))


def repeated(name: str, text: bytes, size: float) -> Path:
    def make(path):
        with open(path, "wb") as out:
            out.writelines([text] * round(size / len(text)))
    return made(name, make)


def prose() -> Path:
    return repeated("prose.txt", english(), 2e9)


def prose_with_links() -> Path:
    return repeated("links.txt", english() + real("links/awesome-readme.md").read_bytes(), 2e9)


def small_files() -> Path:
    def make(folder):
        folder.mkdir(exist_ok=True)
        lines = english().splitlines(True)
        for number in range(10_000):
            (folder / f"{number}.txt").write_bytes(b"".join(lines[3 * number:3 * number + 150]) + b"www.example.org\n")
    return made("small-files", make)


def words(count: int) -> Path:
    """Words of five letters or more from the text itself, so that all of them match."""
    def make(path):
        found = sorted(set(re.findall(r"\b[a-z]{5,}\b", english().decode())))
        chosen = ["agreeable", "Darcy", "pride"] if count == 3 else random.Random(1).sample(found, count)
        path.write_text("\n".join(chosen) + "\n")
    return made(f"words-{count}.txt", make)


def catalogue(count: int) -> Path:
    return made(f"titles-{count}.dat", lambda path: path.write_text("".join(f"{item}::Film {item} (2001)\n" for item in range(count))))


def empty() -> Path:
    return made("empty.txt", Path.touch)
