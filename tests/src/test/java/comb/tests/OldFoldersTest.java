package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Days;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.hive.jdbc.HiveDriver;
import org.junit.jupiter.api.Test;

/** The folders that saves leave: who can still read them, and when they go. */
class OldFoldersTest extends OnTables {
  @Test
  void slowAndQueuedReadersGetEveryRowThroughTwoSaves() throws Exception {
    List<Object> job = List.of("popular", RATINGS, "--save", "offers", "--partition");
    for (String day : List.of("dt=1", "dt=2")) {
      assertThat(served(job, day, "-k", 20).status()).isZero();
    }
    // The rows are old, but their folder's day starts only when it is replaced.
    Days.passOne(warehouse.resolve("tables"));
    try (Connection slow = connect();
        Connection queued = connect();
        Statement reading = slow.createStatement()) {
      reading.setFetchSize(1);
      ResultSet started = reading.executeQuery("SELECT * FROM offers");
      assertThat(started.next()).isTrue();
      ResultSet waiting = queued.createStatement().executeQuery("SELECT * FROM offers");
      for (int top = 1; top <= 2; top++) {
        assertThat(served(job, "dt=2", "-k", top).status()).isZero();
      }
      assertThat(rowsLeftIn(started)).isEqualTo(39);
      assertThat(rowsLeftIn(waiting)).isEqualTo(40);
    }
    Days.passOne(warehouse.resolve("tables"));
    assertThat(served(job, "dt=3", "-k", 3).status()).isZero();
    assertThat(folderOf("offers").toFile().list()).hasSize(3);
    assertThat(sql("SELECT * FROM offers").rows()).hasSize(20 + 2 + 3);
  }

  @Test
  void aReplacedFolderStaysForADayEvenIfItsTableIsDropped() throws IOException {
    Path database = warehouse.resolve("tables/few.db");
    sql("CREATE DATABASE few");
    Path mine =
        Files.writeString(Files.createDirectory(database.resolve("top")).resolve("0_0"), "mine");
    Path first = save("few.top", 1);
    sql(
        "ANALYZE TABLE few.top COMPUTE STATISTICS; ANALYZE TABLE few.top COMPUTE STATISTICS FOR COLUMNS");
    Path second = save("few.top", 3);
    assertThat(sql("SELECT count(*), max(rank) FROM few.top").rows())
        .containsExactly(List.of("3", "3"));
    Days.pass(Duration.ofHours(23), database);
    Path third = save("few.top", 4);
    assertThat(entries(database)).containsExactlyInAnyOrder(mine.getParent(), first, second, third);
    sql("DROP TABLE few.top");
    Days.pass(Duration.ofHours(2), database);
    Path other = save("few.other", 1);
    assertThat(entries(database)).containsExactlyInAnyOrder(mine.getParent(), second, other);
    assertThat(mine).hasContent("mine");
  }

  @Test
  void onlyCombsFoldersGoAndOnlyThoseThatNoTablePointsTo() throws IOException {
    Path database = warehouse.resolve("tables/many.db");
    sql("CREATE DATABASE many; CREATE DATABASE away");
    Path twinned = save("many.top", 1);
    Path added = save("many.top", 2);
    Path current = save("many.top", 3);
    Files.writeString(added.resolve("notes.txt"), "mine");
    Path killed = copy(current, "top-comb-00000000000a");
    Path moved = copy(current, "top-comb-00000000000b");
    Path ofAnotherMetastore = copy(current, "else-comb-00000000000c");
    sql(
        "CREATE EXTERNAL TABLE many.twin (rank INT) STORED AS ORC LOCATION '%s'; CREATE EXTERNAL TABLE away.top (rank INT) STORED AS ORC LOCATION '%s'"
            .formatted(twinned, moved));
    Days.passOne(database);
    Path underWay = copy(current, "top-comb-00000000000d");
    Files.writeString(underWay.resolve("_fresh"), "");

    Outcome saved = served("popular", RATINGS, "--save", "many.top");

    assertThat(entries(database))
        .contains(twinned, moved, ofAnotherMetastore, underWay, current)
        .doesNotContain(killed, added);
    Path aside = Path.of(saved.err().replaceFirst("(?s).* before are in file:(.*?); .*", "$1"));
    assertThat(aside.resolve("notes.txt")).hasContent("mine");
  }

  private static Path save(String table, int rows) {
    Outcome saved = served("popular", RATINGS, "-k", rows, "--save", table);
    assertThat(saved.status()).as(saved.err()).isZero();
    return folderOf(table);
  }

  private static Path copy(Path folder, String name) throws IOException {
    FileUtils.copyDirectory(folder.toFile(), folder.resolveSibling(name).toFile());
    return folder.resolveSibling(name);
  }

  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }

  private static Connection connect() throws SQLException {
    return new HiveDriver().connect(server.url + ";user=reader", new Properties());
  }

  private static int rowsLeftIn(ResultSet rows) throws SQLException {
    int count = 0;
    while (rows.next()) {
      count++;
    }
    return count;
  }
}
