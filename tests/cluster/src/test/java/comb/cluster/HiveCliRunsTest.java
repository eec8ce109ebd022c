package comb.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import comb.cluster.harness.Clients;
import comb.cluster.harness.Printed;
import comb.cluster.harness.ResidentClient;
import comb.tests.harness.Comb;
import comb.tests.harness.GoldenCase;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a run under Hive 3's hive -f keeps, and what it leaves alone. */
class HiveCliRunsTest {
  private static final String WORDS = "tea\neat\n";
  private static final String RESULT =
      "{\"letters\":\"AET\",\"count\":2,\"words\":[\"EAT\",\"TEA\"]}\n";

  private static ResidentClient hive;

  @TempDir Path folder;
  private Path words;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    hive = new ResidentClient("hive", folder);
  }

  @AfterAll
  static void stop() throws Exception {
    hive.stop();
  }

  @BeforeEach
  void writeInput() throws IOException {
    words = Files.writeString(Files.createDirectory(folder.resolve("mine")).resolve("w"), WORDS);
  }

  @ParameterizedTest
  @MethodSource("comb.cluster.harness.Clients#caseOfEachScript")
  void keepsItsResultAndLeavesNoTables(GoldenCase golden) throws Exception {
    List<String> arguments = Clients.arguments(golden);
    for (String variable : List.of("output=" + folder, "run_id=one", "temporary_tables=false")) {
      arguments.addAll(List.of("--hivevar", variable));
    }
    Outcome outcome = hive.run(arguments);

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out()).isEmpty();
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("mine", "one");
    golden.checkTable(Printed.jsonTable(Files.readString(folder.resolve("one/result.jsonl"))));
    List<String> notes = Printed.notes(outcome);
    assertThat(notes.get(0)).isEqualTo("comb: the result is in file:" + folder.resolve("one"));
    assertThat(Files.readAllLines(folder.resolve("one/_account")))
        .map(line -> "comb: " + line)
        .isNotEmpty()
        .isEqualTo(notes.subList(1, notes.size()));
    assertThat(folder.resolve("one/_SUCCESS")).isEmptyFile();
    assertThat(tables()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void readsATableAndSavesOne(boolean temporaryTables) throws Exception {
    assertThat(
            query(
                """
        CREATE TABLE first STORED AS ORC AS SELECT stack(2, 1, 'a', 1, 'b') AS (person, thing);
        CREATE VIEW seen AS SELECT * FROM first UNION ALL SELECT 2, thing FROM first WHERE thing = 'a';
        CREATE VIEW names AS SELECT 'a' AS id, 'Abc' AS title"""))
        .isEmpty();
    List<String> variables =
        new ArrayList<>(
            List.of(
                "table=seen",
                "columns=user=person,item=thing",
                "where=person < 3",
                "items_table=names",
                "measure=jaccard",
                "min_co_raters=1",
                "save=lists",
                "temporary_tables=" + temporaryTables));
    String saved = "SELECT title, similar_title, score FROM lists ORDER BY title";
    Outcome outcome =
        hive.run(Clients.arguments(Clients.script("movie_similarity.hql"), variables));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out()).isEmpty();
    assertThat(query(saved)).isEqualTo("Abc\tb\t0.5\nb\tAbc\t0.5\n");

    variables.add("min_score=0.75");
    outcome = hive.run(Clients.arguments(Clients.script("movie_similarity.hql"), variables));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(query(saved + "; SHOW TBLPROPERTIES lists('comb.min_score')"))
        .isEqualToIgnoringWhitespace("0.75");
    query("DROP VIEW seen; DROP TABLE first; DROP TABLE lists; DROP VIEW names");
    assertThat(tables()).isEmpty();
  }

  /**
   * Hive 3 puts the tables of default under its warehouse folder, wherever it says that database
   * is.
   */
  @Test
  void savingSparesAFolderThatHasTheTablesName() throws Exception {
    Path mine =
        Path.of(
            query("SET hive.metastore.warehouse.dir").strip().split("=", 2)[1],
            "spelled",
            "000000_0");
    Files.writeString(
        Files.createDirectories(mine.getParent()).resolve(mine.getFileName()), "mine");
    query("ALTER DATABASE default SET LOCATION 'file:" + folder + "/elsewhere'");

    for (int save = 0; save < 2; save++) {
      assertThat(anagrams("save=spelled", "show=true").out())
          .isEqualTo("AET\t2\t[\"EAT\",\"TEA\"]\n");
    }

    assertThat(query("SELECT count(*), max(words[1]) FROM spelled; DROP TABLE spelled"))
        .isEqualTo("1\tTEA\n");
    assertThat(mine).hasContent("mine");
    assertThat(mine.getParent().getParent().toFile().list())
        .filteredOn(name -> name.matches("spelled-.*|comb_.*"))
        .singleElement()
        .matches(name -> Files.exists(mine.getParent().resolveSibling(name).resolve("_replaced")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"movie=nothing", "items=mine"})
  void aFailedJobLeavesNoTables(String fault) throws Exception {
    List<String> variables =
        List.of(
            "folder=" + folder,
            "ratings=" + Comb.sample("ratings.csv"),
            "temporary_tables=false",
            fault);
    assertThat(hive.run(Clients.arguments(Clients.script("movie_similarity.hql"), variables)).err())
        .contains("[comb] ");
    assertThat(tables()).isEmpty();
  }

  @Test
  void aFolderThatHiveTakesForAGlobIsRefused() throws Exception {
    Path odd = folder.resolve("mine/shop [2024]");
    query("CREATE DATABASE odd LOCATION 'file:" + odd + "'");
    Outcome saved = anagrams("save=odd.spelled");
    assertThat(saved.status()).isNotZero();
    assertThat(saved.err()).contains("for wildcards; save in a database that has another location");
    assertThat(odd).isEmptyDirectory();
    query("DROP DATABASE odd");

    List<String> arguments =
        Clients.arguments(
            Clients.script("anagrams.hql"),
            List.of("input=" + Comb.sample("words.txt"), "solve=NERAC"));
    // Hive escapes the marks in its own working folder, so that one is safe.
    arguments.addAll(List.of("--hiveconf", "hive.exec.scratchdir=" + odd));
    assertThat(hive.run(arguments).out()).contains("[\"CRANE\",\"NACRE\"]");
  }

  @Test
  void aCopyMayRenameAVariableAndALookIsNotKept() throws Exception {
    Path copy =
        Files.writeString(
            folder.resolve("copy.hql"),
            Files.readString(Clients.script("most_popular_movie.hql"))
                .replace("'top'", "'how_many'")
                .replace("${result}", "SELECT count(*) > 0 FROM ${source.ratings} r;\n${result}"));
    List<String> variables =
        new ArrayList<>(List.of("ratings=" + Comb.sample("ratings.csv"), "how_many=2"));
    assertThat(Outcome.parse(hive.run(Clients.arguments(copy, variables)).out()))
        .extracting(row -> row.get(row.size() - 1))
        .containsExactly("true", "7", "13");
    variables.addAll(List.of("output=" + folder, "run_id=one"));
    assertThat(hive.run(Clients.arguments(copy, variables)).out()).isEqualTo("true\n");
    assertThat(folder.resolve("one/result.jsonl")).content().hasLineCount(2);
    Outcome refused = hive.run(Clients.arguments(copy, List.of("ratings=nowhere", "how_many=two")));
    assertThat(refused.status()).isNotZero();
    assertThat(refused.err()).contains("--how-many must be a whole number");
  }

  @Test
  void ownStatementsCanFollowAScript() throws Exception {
    String settings = "SET hive.exec.post.hooks; SET hive.cbo.enable; SET mapreduce.job.reduces;";
    Path mine =
        Files.writeString(
            folder.resolve("mine.hql"),
            "source "
                + Clients.script("anagrams.hql")
                + ";\n"
                + settings
                + "SELECT anagram_key('owl');");
    assertThat(hive.run(Clients.arguments(mine, List.of("input=" + words))).out())
        .isEqualTo("AET\t2\t[\"EAT\",\"TEA\"]\n" + query(settings) + "LOW\n");
  }

  private static String query(String statements) throws Exception {
    Outcome outcome = hive.run(List.of("-e", statements));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome.out();
  }

  @Test
  void refusesAFolderThatExists() throws Exception {
    assertRefused(anagrams("output=.", "run_id=mine"), "mine exists already");
  }

  @ParameterizedTest
  @ValueSource(strings = {"..", ".", "../mine", "*", "x';DROP TABLE y;--"})
  void refusesARunIdThatIsNoPlainName(String id) throws Exception {
    assertRefused(anagrams("output=mine", "run_id=" + id), "run_id must be");
  }

  @Test
  void refusesAFileAsOutput() throws Exception {
    assertRefused(anagrams("output=mine/w", "run_id=one"), "cannot write");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine", "mine/..", "*", "{mine,x}", "it's; ${env:HOME} \\ é"})
  void takesAnyOutputAsAPlainPath(String output) throws Exception {
    Outcome outcome = anagrams("output=" + output, "run_id=one");

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(folder.resolve(output).resolve("one/result.jsonl")).hasContent(RESULT);
    assertThat(words).hasContent(WORDS);
  }

  @Test
  void twoRunsWithOneNameShareAMetastore() throws Exception {
    // The first run waits with all its tables in place, while the second runs from start to end.
    Path waiting = folder.resolve("waiting");
    Path gate =
        Files.writeString(
            folder.resolve("gate"),
            "touch '%s'; while [ -e '%1$s' ]; do sleep 0.1; done".formatted(waiting));
    String script = Files.readString(Clients.script("anagrams.hql"));
    Path paused =
        Files.writeString(
            folder.resolve("paused.hql"),
            script.replaceFirst("(?m)^\\$\\{result}", "!sh " + gate + ";\n$0"));
    Path other = Files.writeString(folder.resolve("other"), "owl\nlow\n");
    Callable<Outcome> first =
        hive.start(
            Clients.arguments(
                paused, List.of("input=" + other, "run_id=same", "temporary_tables=false")));
    hive.awaitFile(waiting);
    List<String> tablesOfFirst = tables();

    Outcome second = anagrams("run_id=same", "temporary_tables=false");
    List<String> tablesAfterSecond = tables();
    Files.delete(waiting);

    assertThat(first.call().out()).isEqualTo("LOW\t2\t[\"LOW\",\"OWL\"]\n");
    assertThat(second.out()).isEqualTo("AET\t2\t[\"EAT\",\"TEA\"]\n");
    assertThat(tablesOfFirst).hasSize(1).allMatch(name -> name.startsWith("comb_same_"));
    assertThat(tablesAfterSecond).isEqualTo(tablesOfFirst);
    assertThat(tables()).isEmpty();
  }

  private Outcome anagrams(String... more) throws Exception {
    List<String> variables = new ArrayList<>(List.of("folder=" + folder, "input=mine"));
    variables.addAll(List.of(more));
    return hive.run(Clients.arguments(Clients.script("anagrams.hql"), variables));
  }

  private void assertRefused(Outcome outcome, String cause) {
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err()).contains(cause);
    assertThat(folder.toFile().list()).containsExactly("mine");
    assertThat(words.getParent().toFile().list()).containsExactly("w");
    assertThat(words).hasContent(WORDS);
  }

  private static List<String> tables() throws Exception {
    Outcome outcome = hive.run(List.of("-e", "SHOW TABLES"));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome.out().lines().toList();
  }
}
