package comb.tests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A kept file, and what popular must make of it on any engine. */
public record TypedCase(String name, String columns, String expected) {
  /**
   * Items with their counts and means, or "plain" for those of plain.csv, or a message after "!".
   */
  private static final String CASES =
      """
      partitions/by-date | | 7:2:2.0
      partitions/by-rating | | 7:3:4.0
      partitions/by-user | | 7:2:3.5
      times/two-writers | | 7:1:1.0
      nested/properties.jsonl | | !--columns rating=properties.rating
      nested/properties.jsonl | rating=properties.rating | tea:2:3.5
      nested/baskets.parquet | | !the column item cannot be the item, as it is a list
      ids/uuid.parquet | | 018f3c2e-0b1a-7c55-9d10-3e5a1b2c4d6e:2:4.5
      ids/binary.parquet | | k\2:2:3.75;k\3:2:3.0
      ids/line-ends.jsonl | | a~b:1:5.0;a^b:1:3.0;a b:1:1.0
      ids/float32.parquet | | !floating point may have rounded
      quotes/reviews.csv | | 7:2:3.0;8:2:4.0
      sound/pzstd.csv.zst | | 7:2:3.0
      sound/half-floats.parquet | | !FLOAT16
      sound/brotli.parquet | | !BROTLI
      sound/byte-stream-split.parquet | | !BYTE_STREAM_SPLIT
      sound/old-lz4.parquet | | !LZ4
      typed/small-dictionary.parquet | | plain
      typed/second-version.parquet | | plain
      typed/old-types.parquet | | plain
      typed/unread-brotli.parquet | | plain
      typed/nested.parquet | user=who.id,rating=review.marks.stars | plain
      typed/nested.orc | user=who.id,rating=review.marks.stars | plain
      typed/nested.parquet | | !'review.marks.stars', 'review.words', but no known name for the user
      typed/nested.orc | user=who.id | !--columns rating=review.marks.stars
      typed/nested.orc | user=who | !name a field of it after a dot
      typed/zoned.orc | | plain
      typed/zstd.orc | | plain
      typed/large-doubles.parquet | | !floating point may have rounded
      typed/short-binary.parquet | | 000102:2:;000012:1:
      """;

  public static Stream<TypedCase> all() {
    return CASES
        .lines()
        .map(line -> line.split(" *\\| *"))
        .map(cells -> new TypedCase(cells[0], cells[1], cells[2]));
  }

  /** The libraries of Hive 3 are older. */
  public TypedCase onHive3() {
    Map<String, String> refused =
        Map.of("typed/zoned.orc", "!a zoned time", "typed/zstd.orc", "!ZSTD");
    return new TypedCase(name, columns, refused.getOrDefault(name, expected));
  }

  public Path file() {
    return Shelf.kept(name);
  }

  public boolean isRefused() {
    return expected.startsWith("!");
  }

  /** A part of the message that refuses it. */
  public String message() {
    return expected.substring(1);
  }

  /** The rows have popular's columns. */
  public void check(List<List<String>> rows) {
    assertThat(rows.stream().map(row -> row.get(4) + ":" + row.get(2) + ":" + row.get(3)))
        .containsExactlyInAnyOrderElementsOf(
            expected.equals("plain")
                ? plain()
                : List.of(expected.replace('~', '\n').replace('^', '\r').split(";")));
  }

  /** Of a user's ratings of an item, the latest counts. */
  private static List<String> plain() {
    Map<String, Map<String, Double>> byItem = new HashMap<>();
    try (Stream<String> lines = Files.lines(Shelf.kept("typed/plain.csv"))) {
      lines
          .skip(1)
          .map(line -> line.split(","))
          .filter(row -> !row[2].isEmpty())
          .sorted(Comparator.comparing(row -> row[3]))
          .forEach(
              row ->
                  byItem
                      .computeIfAbsent(row[1], item -> new HashMap<>())
                      .put(row[0], Double.valueOf(row[2])));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<String> items = new ArrayList<>();
    byItem.forEach(
        (item, ratings) ->
            items.add(
                item
                    + ":"
                    + ratings.size()
                    + ":"
                    + ratings.values().stream()
                        .mapToDouble(value -> value)
                        .average()
                        .orElseThrow()));
    return items;
  }
}
