package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.Shelf;
import comb.tests.harness.TypedCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Parquet, ORC, JSON lines and tables: their ids, their nested fields, and what is not read. */
class TypedInputTest {
  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path folder) {
    shelf = new Shelf(folder);
  }

  @ParameterizedTest
  @MethodSource("comb.tests.harness.TypedCase#all")
  void aFileIsReadRightOrRefusedByName(TypedCase typed) {
    Outcome popular =
        Comb.run(
            "popular",
            typed.file(),
            "-k",
            100,
            "--max-bad-lines",
            7,
            typed.columns().isEmpty() ? List.of() : List.of("--columns", typed.columns()));
    if (typed.isRefused()) {
      popular.assertFails(typed.message());
      assertThat(popular.err()).doesNotContain("damaged");
    } else {
      typed.check(popular.rows());
    }
  }

  @Test
  void aParquetFileThatIsDamagedIsCalledSo() throws IOException {
    byte[] sound = Files.readAllBytes(kept("typed/small-dictionary.parquet"));
    Comb.run("popular", shelf.write("cut.parquet", Arrays.copyOf(sound, 9000)))
        .assertFails("cut.parquet is damaged");
    Arrays.fill(sound, 20, 400, (byte) 7);
    Comb.run("popular", shelf.write("hole.parquet", sound)).assertFails("hole.parquet is damaged");
  }

  @Test
  void aTablesIdThatMayBeRoundedOrMissingIsNoId() {
    String rating = "SELECT 1 AS `user`, %s AS item, 5 AS rating";

    Comb.run("popular", "--query", rating.formatted("CAST(20000001 AS FLOAT)"))
        .assertFails("may have rounded");
    Comb.run("popular", "--query", rating.formatted("'NaN'")).assertFails("marks a missing value");
  }

  @Test
  void aTablesNestedFieldIsNamedWithDots() {
    String query =
        "SELECT 1 AS `user`, 7 AS item, array(8) AS product, named_struct('words', 'ok', 'stars', 4) AS review";

    Comb.run("popular", "--query", query).assertFails("--columns rating=review.stars");
    assertThat(
            Comb.run("popular", "--query", query, "--columns", "rating=review.stars")
                .column("mean"))
        .containsExactly("4.0");
  }

  @Test
  void aNestedFieldHasNoRoleUnlessItIsNamed() throws IOException {
    String line =
        "{\"user\": 1, \"itemId\": 7, \"product\": {\"id\": 9, \"rating\": 2}, \"rating\": 5}\n";
    String event = "{\"user\": 1, \"item\": 7, \"more\": {%s}}\n";

    assertThat(Comb.run("popular", shelf.write("a.json", line)).rows())
        .containsExactly(List.of("1", "7", "1", "5.0", "7"));
    Comb.run(
            "popular",
            shelf.write(
                "late.json", event.formatted("").repeat(40_000) + event.formatted("\"stars\": 1")))
        .assertFails("lack the key 'more.stars'");
    Comb.run("popular", shelf.write("list.json", "{\"user\": 1, \"item\": [7, 8]}\n"))
        .assertFails("line 1: item is a list");
  }

  @Test
  void aColumnThatCouldBeTheRatingIsJudgedByItsValues() throws IOException {
    String line = "{\"user\": %d, \"item\": 7, \"page\": \"home\", \"x\": \"%s\"}\n";

    Comb.run("popular", shelf.write("a.json", line.formatted(1, "4")))
        .assertFails("'x' could be the rating");
    String events =
        IntStream.range(0, 40_000)
            .mapToObj(user -> line.formatted(user, "1700000000"))
            .collect(Collectors.joining());
    assertThat(Comb.run("popular", shelf.write("b.json", events)).column("ratings"))
        .containsExactly("40000");
  }

  @Test
  void cataloguesAndWordListsAreTypedToo() throws IOException {
    Path titles =
        shelf.write("t.json", "{\"id\": 7.0, \"about\": {\"name\": \"Heron\"}}\n\n{\"id\": 8}\n");
    Path words =
        shelf.write("w.json", "{\"lemma\": \"tea\"}\n{\"lemma\": null}\n{\"lemma\": \"eat\"}\n");

    assertThat(
            Comb.run(
                    "popular",
                    kept("clean.csv"),
                    "--items",
                    titles,
                    "--items-columns",
                    "title=about.name")
                .column("title"))
        .containsExactly("Heron", "8", "9");
    assertThat(Comb.run("jumble", words).rows())
        .isEqualTo(Comb.run("jumble", shelf.write("w.txt", "tea\neat\n")).rows())
        .hasSize(1);
  }
}
