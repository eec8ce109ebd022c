package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A plain table is read by its files. A query over it always goes through Hive, so it gives what to
 * expect.
 */
class TableFilesTest extends OnTables {
  /** Each table has one bad row, whose message shows who read it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ORC     |                                       |                               | true
          PARQUET |                                       |                               | true
          ORC     | part = 1                              |                               | true
          ORC     | part = 1 AND user_id < 50             |                               | false
          ORC     | part = 1 OR user_id < 50              |                               | false
          ORC     | part = 1 AND rand() < 2               |                               | false
          ORC     | part IN (SELECT 1)                    |                               | false
          ORC     |                                       | ADD COLUMNS (note STRING)     | false
          PARQUET |                                       | CHANGE user_id user_id BIGINT | false
          ORC     |                                       | CHANGE movie_id item STRING   | false
          TEXTFILE|                                       |                               | false
          """)
  void theRowsAreThoseThatHiveGives(
      String format, String filter, String change, boolean isByFiles) {
    sql(
        """
        DROP TABLE IF EXISTS t;
        CREATE TABLE t (user_id INT, movie_id STRING, rating DOUBLE) PARTITIONED BY (part INT) STORED AS %s;
        INSERT INTO t PARTITION (part) SELECT customer, sku, stars, part FROM shop.stars;
        INSERT INTO t PARTITION (part = 1) SELECT 1, '1', NULL;
        %s"""
            .formatted(format, change == null ? "" : "ALTER TABLE t " + change));
    List<String> table =
        filter == null ? List.of("--table", "t") : List.of("--table", "t", "--where", filter);
    String query = "SELECT * FROM t WHERE " + (filter == null ? "true" : filter);
    Outcome read = served("popular", table, "-k", 99, "--max-bad-lines", 9999);
    Outcome expected = served("popular", "--query", query, "-k", 99, "--max-bad-lines", 9999);
    assertThat(read.status()).isEqualTo(expected.status());
    assertThat(read.out()).isEqualTo(expected.out());
    assertThat(read.err().replaceFirst("log: .*", ""))
        .isEqualTo(expected.err().replaceFirst("log: .*", ""));
    if (expected.status() == 0) {
      served("popular", table).assertFails(isByFiles ? "/part=1/" : "default.t");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ORC", "PARQUET"})
  void aDateFromBeforeTheGregorianCalendarKeepsItsDay(String format) {
    sql(
        "CREATE TABLE old_%s STORED AS %1$s AS SELECT 1 AS user_id, DATE '1500-01-01' AS item, 3 AS rating"
            .formatted(format));
    assertThat(served("popular", "--table", "old_" + format).column("item"))
        .containsExactly("1500-01-01");
  }

  @Test
  void filesThatHiveSkipsAreSkippedAndSubfoldersAreRead() throws Exception {
    sql("CREATE TABLE spare STORED AS ORC AS SELECT 1 AS `user`, 'a' AS item, 5 AS rating");
    Path folder = folderOf("spare");
    Path file = folder.resolve("000000_0");
    Files.copy(file, folder.resolve("_backup"));
    assertThat(served("popular", "--table", "spare").err()).contains("lines read: 1;");
    Files.copy(file, Files.createDirectory(folder.resolve("more")).resolve("000000_0"));
    assertThat(served("popular", "--table", "spare").err()).contains("lines read: 2;");
  }
}
