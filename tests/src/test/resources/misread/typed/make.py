"""Writes the files beside it with pyarrow. All but the last two hold the rows of plain.csv."""
import datetime
import decimal
import pathlib
import random

import pyarrow as pa
import pyarrow.csv
import pyarrow.orc
import pyarrow.parquet

here = pathlib.Path(__file__).parent
chance = random.Random(1)
count = 600
users = [chance.randrange(-5, 60) for _ in range(count)]
items = [chance.randrange(30) for _ in range(count)]
ratings = [None if row % 97 == 5 else chance.randrange(1, 11) / 2 for row in range(count)]
times = [1_700_000_000 + chance.randrange(10**6) for _ in range(count)]
plain = pa.table({"user": users, "item": items, "rating": ratings, "time": times})
instants = pa.array([datetime.datetime.fromtimestamp(at, datetime.UTC) for at in times])


def parquet(name, table, **options):
    pyarrow.parquet.write_table(
        table, here / name, row_group_size=250, data_page_size=64, write_batch_size=40, **options)


def changed(**columns):
    return pa.table({name: columns.get(name, plain[name]) for name in plain.column_names})


pyarrow.csv.write_csv(plain, here / "plain.csv")
parquet("small-dictionary.parquet", plain, dictionary_pagesize_limit=100, compression="gzip")
parquet(
    "second-version.parquet",
    changed(user=[f"{user}.0" for user in users], item=pa.array(items, pa.uint8())),
    data_page_version="2.0",
    use_dictionary=["rating"],
    column_encoding={"user": "DELTA_BYTE_ARRAY", "time": "DELTA_BINARY_PACKED"})
parquet(
    "old-types.parquet",
    changed(
        item=pa.array(map(decimal.Decimal, items), pa.decimal128(38, 18)),
        rating=pa.array(ratings, pa.float32()),
        time=instants),
    use_deprecated_int96_timestamps=True)
parquet(
    "unread-brotli.parquet",
    plain.append_column("review", pa.array(["fine"] * count)),
    compression={name: "snappy" for name in plain.column_names} | {"review": "brotli"})
nested = pa.table({
    "tags": [["a"]] * count,
    "who": [{"name": "x", "id": user} for user in users],
    "item": pa.array(items, pa.float64()),
    "review": [rating and {"words": 3, "marks": {"stars": rating}} for rating in ratings],
    "time": instants.cast(pa.timestamp("us"))})
parquet("nested.parquet", nested)
pyarrow.orc.write_table(nested, here / "nested.orc")
pyarrow.orc.write_table(changed(time=instants), here / "zoned.orc")
pyarrow.orc.write_table(plain, here / "zstd.orc", compression="zstd")
parquet("large-doubles.parquet", pa.table({"user": [1, 2], "item": [2.0**60, 7.0]}))
parquet("short-binary.parquet", pa.table({
    "user": [1, 2, 3],
    "item": pa.array([b"\0\1\2", b"\0\0\x12", b"\0\1\2"], pa.binary(3)),
    "seen": [1_700_000_000] * 3}))
