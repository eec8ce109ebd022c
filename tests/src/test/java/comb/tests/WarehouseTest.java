package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Days;
import comb.tests.harness.Outcome;
import comb.tests.harness.Served;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folder in which embedded runs keep tables. */
class WarehouseTest {
  private static final List<Object> POPULAR =
      List.of("popular", Comb.sample("ratings.csv"), "--save", "top");

  @Test
  void tablesOutlastTheRunAndACopyIsAWarehouseOfItsOwn(@TempDir Path folder) throws Exception {
    CombProcess comb = new CombProcess(folder);
    List<List<String>> rows =
        comb.run(POPULAR, "-k", 2, "--format", "tsv", "--warehouse", "one").rows();
    assertThat(rows).hasSize(2);
    assertThat(comb.shell("cp -r one 'an other'").status()).isZero();
    String query = "SELECT * FROM top ORDER BY rank";
    assertThat(comb.run("sql", "--warehouse", "an other", "-e", query + "; DROP TABLE top").rows())
        .isEqualTo(rows);
    assertThat(comb.run("sql", "--warehouse", "one", "-e", query).rows()).isEqualTo(rows);
    assertThat(comb.temporary).isEmptyDirectory();

    comb.run("evaluate", Comb.sample("ratings.csv"), "--offers", "top", "--warehouse", "one")
        .assertFails("default.top lacks one of the columns");

    Files.writeString(comb.work.resolve("one/comb-warehouse"), "2\n");
    comb.run(POPULAR, "--warehouse", "one").assertFails("format 2");
    comb.run(POPULAR, "--warehouse", ".").assertFails("holds other files");
    assertThat(comb.work.toFile().list()).containsExactlyInAnyOrder("one", "an other");
  }

  /** src/test/resources/README.md says what it holds. */
  @Test
  void aWarehouseOfFormat1OpensWholeAndItsTablesCanBeSavedAgain(@TempDir Path folder)
      throws Exception {
    Path archive = Comb.HOME.resolve("tests/src/test/resources/warehouse-format-1.tar.gz");
    assertThat(new CombProcess(folder).shell("tar -xzf '" + archive + "'").status()).isZero();
    Path tables = folder.resolve("work/warehouse/tables");
    Served server = new Served(folder, "--warehouse", "warehouse");
    try {
      String counts = "SELECT count(*), sum(ratings) FROM ";
      assertThat(server.sql(counts + "top").rows()).containsExactly(List.of("2", "125"));
      assertThat(server.sql(counts + "shop.twice").rows()).containsExactly(List.of("1", "63"));
      assertThat(server.sql("SELECT * FROM shop.named").rows()).containsExactly(List.of("tea"));

      for (String table : List.of("top", "shop.twice", "top")) {
        Outcome saved =
            server.run("popular", Comb.sample("ratings.csv"), "-k", 30, "--save", table);
        assertThat(saved.status()).as(saved.err()).isZero();
        assertThat(server.sql(counts + table).rows()).containsExactly(List.of("30", "1185"));
      }
      assertThat(tables.resolve("top/000000_0")).exists();
      Days.passOne(tables);
      assertThat(server.run(POPULAR).status()).isZero();
      // Nothing records which files were Comb's, so they are moved aside and not removed.
      assertThat(tables.toFile().list())
          .filteredOn(name -> name.startsWith("top"))
          .extracting(name -> name.replaceAll("-\\w+$", ""))
          .containsExactlyInAnyOrder("top-comb", "top-comb", "top-before");

      server
          .run("popular", Comb.sample("ratings.csv"), "--save", "edited")
          .assertFails("has been changed");
      assertThat(server.sql("SELECT title FROM edited").rows()).containsExactly(List.of("mine"));
    } finally {
      server.stop();
    }
  }

  @Test
  void aWarehouseOfFormat2OpensWholeServesItsListsAndCanBeSavedAgain(@TempDir Path folder)
      throws Exception {
    Path archive = Comb.HOME.resolve("tests/src/test/resources/warehouse-format-2.tar.gz");
    assertThat(new CombProcess(folder).shell("tar -xzf '" + archive + "'").status()).isZero();
    Served server = new Served(folder, "--warehouse", "warehouse");
    try {
      Path ratings = Comb.sample("ratings.csv");
      assertThat(server.sql("SELECT * FROM top ORDER BY rank").table())
          .isEqualTo(server.run("popular", ratings, "-k", 2).table());
      String days =
          "SELECT dt, count(*) FROM lists WHERE dt > '2027-01-01' GROUP BY dt ORDER BY dt";
      assertThat(server.sql(days).rows())
          .containsExactly(List.of("2027-01-02", "90"), List.of("2027-01-03", "3"));
      List<Object> job = List.of("recommend", ratings, "--lists", "lists", "--lists-where");
      assertThat(server.run(job, "dt = '2027-01-01'").rows())
          .isNotEmpty()
          .isEqualTo(server.run("recommend", ratings).rows());
      server.run(job, "dt = '2027-01-03'").assertFails("was saved with -m");
      assertThat(server.run(POPULAR).err()).endsWith("rows saved: 10\n");
      server.run("similar", ratings, "-k", 1, "--save", "lists", "--partition", "dt=2027-01-03");
      assertThat(server.sql(days).column("_c1")).containsExactly("90", "30");
    } finally {
      server.stop();
    }
  }

  @Test
  void aTableThatWouldBeLostIsRefused() {
    Comb.run(POPULAR).assertFails("give --warehouse FOLDER");
    Comb.run(
            POPULAR,
            "--emr",
            "--s3-folder",
            "s3://bucket/x",
            "--instance-type",
            "m5.xlarge",
            "--dry-run")
        .assertFails("--cluster-id");
  }
}
