package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import comb.tests.harness.RealData;
import comb.tests.harness.Served;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What may be offered, queries as input and saved lists, on the sample shop. */
class ShopTest {
  private static final Path EVENTS = Comb.sample("shop/events.csv");
  private static final List<String> SELLABLE =
      List.of(
          "--items-table", "products", "--items-where", "in_stock AND category <> 'restricted'");
  private static final List<String> TITLED = SELLABLE.subList(0, 2);

  private static Served server;
  private static Set<String> sellable;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    server = new Served(folder, "--warehouse", folder.resolve("store"));
    String load = Files.readString(Comb.HOME.resolve("docs/shop.md")).split("\"", 3)[1];
    server.sql(load.replace("'data/", "'" + Comb.HOME + "/data/"));
    sellable =
        Files.readAllLines(Comb.sample("shop/products.csv")).stream()
            .filter(line -> line.endsWith("true") && !line.contains("restricted"))
            .map(line -> line.substring(0, 6))
            .collect(Collectors.toSet());
  }

  @AfterAll
  static void stop() throws Exception {
    server.stop();
  }

  @Test
  void theManualsRecipeOffersOnlyWhatCanBeSold(@TempDir Path folder) throws Exception {
    CombProcess comb = new CombProcess(folder);
    Files.createSymbolicLink(comb.work.resolve("data"), Comb.HOME.resolve("data"));
    String[] blocks =
        Files.readString(Comb.HOME.resolve("docs/shop.md"))
            .replace("scripts/comb", "\"$COMB\"")
            .split("```(sh)?");
    assertThat(comb.shell(blocks[1]).rows()).hasSize(3);
    Outcome basket = comb.shell(blocks[3]);
    // The basket holds a kettle and a teapot, the first eight products are for the kitchen, and
    // S00032 is tea.
    assertThat(basket.column("item")).hasSize(3).isSubsetOf(sellable);
    assertThat(basket.column("item")).allMatch(item -> item.matches("S0000[2-7]|S00032"));
    Outcome page =
        comb.run("sql", "--warehouse", "store", "-e", "SELECT sku, shelf FROM home_page");
    assertThat(page.column("sku")).isSubsetOf(sellable);
    assertThat(page.column("shelf")).contains("again").filteredOn("new"::equals).hasSize(120 * 10);

    // Each of these has one of the new item's two categories, and ties go by id.
    Outcome neighbours = comb.shell(blocks[5]);
    assertThat(neighbours.column("similar_item")).containsExactly("S00000", "S00001", "S00002");
    assertThat(neighbours.column("score")).containsOnly("0.5");
    assertThat(comb.shell(blocks[7]).rows())
        .isEqualTo(twoOfEachCategory(comb))
        .hasSizeBetween(120 * 2, 120 * 10 - 1);
  }

  private static List<List<String>> twoOfEachCategory(CombProcess comb) throws Exception {
    Map<String, String> categories = new HashMap<>();
    Files.readAllLines(Comb.sample("shop/products.csv"))
        .forEach(line -> categories.put(line.split(",")[0], line.split(",")[2]));
    Map<String, Integer> taken = new HashMap<>();
    String offers = "SELECT `user`, item FROM offers ORDER BY `user`, rank";
    return comb.run("sql", "--warehouse", "store", "-e", offers).rows().stream()
        .filter(row -> taken.merge(row.get(0) + categories.get(row.get(1)), 1, Integer::sum) <= 2)
        .toList();
  }

  @Test
  void theOfferIsLimitedBeforeTheCutAndEveryItemKeepsItsTitleAndList() {
    List<Object> job = List.of("similar", EVENTS, "--measure", "jaccard", "-p", 1);
    Map<String, Integer> ranks = new HashMap<>();
    List<List<String>> expected = new ArrayList<>();
    for (List<String> row : server.run(job, TITLED, "-k", 99).rows()) {
      if (sellable.contains(row.get(8)) && ranks.merge(row.get(7), 1, Integer::sum) <= 3) {
        expected.add(new ArrayList<>(row));
        expected.get(expected.size() - 1).set(6, "" + ranks.get(row.get(7)));
      }
    }
    assertThat(server.run(job, SELLABLE, "-k", 3, "--tiles", 3).rows())
        .hasSize(40 * 3)
        .isEqualTo(expected);
    assertThat(server.run("popular", EVENTS, SELLABLE, "-k", 99).column("item"))
        .containsExactlyInAnyOrderElementsOf(sellable);
    assertThat(
            server
                .run(
                    "explain", job.subList(1, 4), SELLABLE, "--item", "Kettle", "--item", "Toaster")
                .out())
        .contains("it is not offered (--items-where)");
    Outcome offers = server.run("recommend", EVENTS, SELLABLE);
    assertThat(offers.column("item")).isSubsetOf(sellable);
    assertThat(offers.column("because")).anyMatch(titles -> titles.contains("Toaster"));
    // With one item on offer, it is all that popularity can show.
    assertThat(
            server
                .run("evaluate", EVENTS, "--seed", 1, TITLED, "--items-where", "sku = 'S00002'")
                .column("coverage"))
        .containsExactly("1.0", "1.0");
    server
        .run("recommend", EVENTS, TITLED, "--items-where", "sku = 'none'")
        .assertFails("nothing to offer");
    server
        .run("popular", EVENTS, TITLED, "--items-where", "sku = 'none'")
        .assertFails("no rated item to offer");
  }

  @ParameterizedTest
  @ValueSource(strings = {"learned", "jaccard"})
  void savedListsGiveTheRowsOfAPlainRun(String measure) {
    List<Object> made = List.of(EVENTS, SELLABLE, "--measure", measure, "-p", 1, "--shrink", 50);
    assertThat(server.run("similar", made, "--save", measure, "--format", "html").status())
        .isZero();
    assertThat(server.sql("SELECT * FROM " + measure + " ORDER BY item, rank").table())
        .isEqualTo(server.run("similar", made).table());
    assertThat(server.run("recommend", EVENTS, SELLABLE, "--lists", measure, "--fill").rows())
        .hasSize(1200)
        .isEqualTo(server.run("recommend", made, "--fill").rows());
    assertThat(
            server
                .run(
                    "recommend",
                    EVENTS,
                    TITLED,
                    "--items-where",
                    "sku = 'S00002'",
                    "--lists",
                    measure)
                .column("item"))
        .containsOnly("S00002");
  }

  /** There are more items than are modelled, and only the lists of this user's are read. */
  @Test
  void oneHistoryGetsTheBitsOfAPlainRun(@TempDir Path folder) throws IOException {
    Path ratings = RealData.file("ml-100k/u.data");
    Path own =
        Files.write(
            folder.resolve("own.tsv"),
            Files.readAllLines(ratings).stream().filter(line -> line.startsWith("1\t")).toList());
    server.run("similar", ratings, "--measure", "learned", "--save", "whole");
    assertThat(server.run("recommend", own, "--lists", "whole", "-n", 300).rows())
        .hasSize(300)
        .isEqualTo(server.run("recommend", ratings, "--user", 1, "-n", 300).rows());
    assertThat(
            server
                .run(
                    "recommend",
                    "--query",
                    "SELECT 1 AS customer, '\\'${x}' AS sku",
                    "--lists",
                    "whole",
                    "--fill")
                .column("score"))
        .hasSize(10);
  }

  @Test
  void fillServesAStrangerTheMostPopular() {
    Outcome outcome = server.run("recommend", EVENTS, SELLABLE, "--user", "new", "--fill");
    assertThat(outcome.column("item"))
        .hasSize(10)
        .isEqualTo(server.run("popular", EVENTS, SELLABLE, "--recent").column("item"));
    assertThat(outcome.column("score")).containsOnly("0.0");
  }

  @Test
  void aQueryMayHaveWithAndNamesThatTheScriptUsesToo() {
    server.sql(
        "CREATE VIEW counts AS SELECT * FROM events; CREATE VIEW movies AS SELECT * FROM products");
    String query =
        """
        -- Don't mind this; or ${this}.
        WITH shards AS (SELECT counts.* FROM counts WHERE event <> ')${env:HOME}'),
          `ranked` AS (SELECT s.customer, sku FROM shards s UNION ALL SELECT customer, sku FROM shards)
        SELECT ranked.customer, sku FROM ranked; -- done
        """;
    assertThat(
            server
                .run("popular", "--query", query, "--where", "sku IN (SELECT sku FROM movies)")
                .rows())
        .hasSize(10)
        .isEqualTo(server.run("popular", EVENTS).rows());
    assertThat(server.run("grep", "-c", "-e", "owl", "--query", "SELECT '; -- owl' AS line").rows())
        .containsExactly(List.of("owl", "1"));
    assertThat(
            server
                .run(
                    "popular",
                    "--query",
                    "SELECT 1 AS `user`, (SELECT max(sku) FROM products) AS item")
                .column("item"))
        .containsExactly("S00039");
  }

  @Test
  void strengthsInAQueryAreSummedAndDamped() {
    List<Object> job = List.of("recommend", "--user", "C000001", "--query");
    Outcome summed =
        server.run(
            job,
            "SELECT customer, sku, IF(event = 'view', 1, 3) AS w FROM events",
            "--columns",
            "strength=w");
    assertThat(summed.err()).contains("strength=w", "repeats summed");
    assertThat(summed.rows())
        .isNotEmpty()
        .isEqualTo(
            server
                .run(
                    job,
                    "SELECT customer, sku, pow(sum(IF(event = 'view', 1, 3)), 0.25) AS rating FROM events GROUP BY customer, sku")
                .rows());
    server
        .run(job, "SELECT customer, sku, 'much' AS strength FROM events")
        .assertFails("the strength 'much' is no number");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          --query=DROP TABLE events                        | --query must be one SELECT
          --query=SELECT 1; SELECT 2                       | --query must be one SELECT
          --query=SELECT price FROM events                 | 'price'
          --query=SELECT sku FROM events                   | query has the columns 'sku', but no known name for the user
          --query=SELECT * FROM events WHERE dt = ''       | --query gave no rows
          --table=events&--lists=products                  | a table that similar --save made
          --table=events&--lists=products&-k=3             | --top shapes lists
          --table=events&--lists-where=true                | give --lists
          --table=events&--partition=dt=1                  | give --save
          --table=events&--save=t&--partition=2027         | --partition must be NAME=VALUE
          --table=events&--save=t&--partition=rank=1       | has a column rank already
          --table=events&--save=products&--partition=dt=1  | Comb did not make it
          """)
  void aMistakeIsNamed(String arguments, String message) {
    server.run("recommend", List.of(arguments.split("&"))).assertFails(message);
  }
}
