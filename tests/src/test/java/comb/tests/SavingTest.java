package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Results that are kept as tables. */
class SavingTest extends OnTables {
  @Test
  void savingSparesFilesThatAreNotCombsAndThoseOfAnInput() throws IOException {
    List<Object> job =
        List.of("similar", "--table", "plain", "--where", "movie_id <> 'lists'", "--save", "lists");
    assertThat(served(job).status()).isZero();
    assertThat(served(job).status()).isZero();
    sql("CREATE EXTERNAL TABLE twin LIKE plain LOCATION '" + folderOf("lists") + "'");
    served("similar", "--table", "twin", "--save", "lists").assertFails("is an input");
    served(
            "similar",
            "--table",
            "plain",
            "--where",
            "movie_id IN (SELECT item FROM lists)",
            "--save",
            "lists")
        .assertFails("is an input");
    Path mine = Files.writeString(folderOf("lists").resolve("notes.txt"), "mine");
    served(job).assertFails("notes.txt, which is not Comb's");
    assertThat(mine).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          added    | emu | INSERT INTO added VALUES ('mine', 'f', 1, 't')
          edited   | owl | INSERT OVERWRITE TABLE edited SELECT 'mine', file, line, text FROM edited
          emptied  | owl | INSERT OVERWRITE TABLE emptied SELECT * FROM emptied WHERE line < 0
          remarked | owl | ALTER TABLE remarked SET TBLPROPERTIES ('comment' = 'mine')
          widened  | owl | ALTER TABLE widened ADD COLUMNS (mine INT)
          """)
  void aSavedTableThatWasChangedIsTheUsers(String table, String pattern, String change) {
    List<Object> job = List.of("grep", "-e", pattern, Comb.sample("texts"), "--save", table);
    assertThat(served(job).err()).contains("the result is in the table");
    String rows = sql(change + "; SELECT * FROM " + table).out();

    served(job).assertFails("default." + table + " exists, and it h", "give --save another name");
    assertThat(sql("SELECT * FROM " + table).out()).isEqualTo(rows);
  }

  @Test
  void tasksWriteFilesThatKeepTheNamesAndAreOneTable() throws IOException {
    List<Object> job = List.of("similar", RATINGS, "-k", 2);
    assertThat(served(job, "--save", "named").err()).endsWith("; rows saved: 60\n");
    // Comb's own reader knows a file's columns only by the names in it.
    assertThat(
            Comb.run(
                    "popular",
                    folderOf("named"),
                    "--columns",
                    "user=similar_item,item=item,rating=co_raters",
                    "-k",
                    99)
                .column("ratings"))
        .hasSize(30)
        .containsOnly("2");
    assertThat(sql("SELECT * FROM named ORDER BY item, rank").table())
        .isEqualTo(served(job).table());
    served("recommend", RATINGS, "--user", "nobody", "--save", "failed").assertFails("'nobody'");
    assertThat(warehouse.resolve("tables").toFile().list())
        .noneMatch(name -> name.matches("(_|failed).*"));
  }

  @Test
  void savedListsAreUsedOnlyAsWhatTheyAre() {
    List<Object> made = List.of(RATINGS, "-p", 1, "--shrink", 50, "--measure");
    List<Object> save = List.of("--save", "days", "--partition");
    served("similar", made, "learned", save, "dt=1");
    served("similar", made, "jaccard", save, "dt=2");
    served("similar", made, "jaccard", "-m", 7, save, "dt=3");
    List<Object> job = List.of("recommend", RATINGS, "--lists", "days", "--lists-where");
    assertThat(served(job, "dt = (SELECT min(dt) FROM days)").rows())
        .isNotEmpty()
        .isEqualTo(served("recommend", made, "learned").rows());
    assertThat(served(job, "dt = '2'").rows())
        .isEqualTo(served("recommend", made, "jaccard").rows())
        .isEqualTo(served(job, "dt = '2'", "--measure", "jaccard").rows());
    served(job, "dt = '1'", "--measure", "jaccard").assertFails("was made with --measure learned");
    served(job, "dt = '3'").assertFails("was saved with -m");
    served(job, "(dt = '1' AND item < '2') OR (dt = '2' AND item >= '2')")
        .assertFails("mixes the measures jaccard and learned");
    sql(
        "CREATE VIEW second AS SELECT * FROM days WHERE dt = '2'; CREATE VIEW third AS SELECT * FROM days WHERE dt = '3'");
    assertThat(served("recommend", RATINGS, "--lists", "second").rows())
        .isEqualTo(served(job, "dt = '2'").rows());
    served("recommend", RATINGS, "--lists", "second", "--measure", "learned")
        .assertFails("was made with --measure jaccard");
    served("recommend", RATINGS, "--lists", "third", "--measure", "jaccard")
        .assertFails("was saved with -m");
    served("similar", RATINGS, "--item", 7, "--save", "chosen");
    served("recommend", "nowhere.csv", "--lists", "chosen").assertFails("was saved with -m");
  }

  @Test
  void settingsAreStoredInAscii() {
    served("grep", "-e", "猫é", Comb.sample("texts"), "--save", "cats");
    assertThat(sql("SHOW TBLPROPERTIES cats('comb.pattern')").out())
        .isASCII()
        .contains("u732b", "u00e9");
  }

  @Test
  void aTableThatWasSavedIsSaidToBeEvenIfPrintingFails() throws Exception {
    server
        .comb
        .shell(
            "\"$COMB\" popular "
                + RATINGS
                + " --save full_up --format tsv --jdbc '"
                + server.url
                + "' >/dev/full")
        .assertFails("the table full_up has been saved, but cannot write the result");
    assertThat(sql("SELECT * FROM full_up").rows()).hasSize(10);
  }

  @Test
  void savingReplacesOnlyCombsOwnTableAndOnlyOnSuccess() {
    Outcome first = served("recommend", RATINGS, "--user", 7, "--save", "shop.picks");
    assertThat(first.out()).isEmpty();
    assertThat(first.err()).contains("the result is in the table shop.picks");
    Outcome second =
        served(
            "recommend", RATINGS, "--user", 9, "-n", 2, "--save", "Shop.Picks", "--format", "tsv");
    assertThat(second.rows()).hasSize(2);

    served("recommend", RATINGS, "--user", "nobody", "--save", "shop.picks")
        .assertFails("'nobody'");
    served("popular", RATINGS, "--save", "shop.picks").assertFails("the result of another job");
    served("grep", "owl", Comb.sample("texts"), "--save", "shop.owls");
    served("grep", "-c", "owl", Comb.sample("texts"), "--save", "shop.owls")
        .assertFails("other columns");
    sql(
        "CREATE VIEW picked AS SELECT * FROM shop.picks; CREATE VIEW again AS SELECT * FROM picked");
    served("recommend", "--table", "again", "--save", "shop.picks").assertFails("is an input");
    served("recommend", warehouse.resolve("tables/shop.db/picks*"), "--save", "shop.picks")
        .assertFails("is an input");
    assertThat(sql("SELECT * FROM shop.picks ORDER BY rank").table()).isEqualTo(second.table());
    assertThat(sql("SHOW TBLPROPERTIES shop.picks").rows())
        .contains(
            List.of("comb.count", "2"), List.of("comb.user", "9"), List.of("comb.top", "500"));

    sql("ALTER TABLE shop.picks RENAME TO shop.mine");
    served("recommend", RATINGS, "--save", "shop.mine").assertFails("Comb did not make it");
    assertThat(sql("SHOW TABLES LIKE 'comb_*'").rows()).isEmpty();
  }

  @Test
  void grepKeepsItsStatusAndAnEmptyResultReplacesAFullOne() {
    assertThat(served("grep", "-e", "owl", "--table", "posts", "--save", "found").status())
        .isZero();
    assertThat(served("grep", "-e", "emu", "--table", "posts", "--save", "found").status()).isOne();
    assertThat(sql("SELECT * FROM found").rows()).isEmpty();
  }
}
