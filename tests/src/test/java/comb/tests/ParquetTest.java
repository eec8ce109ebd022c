package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import comb.tests.harness.Served;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** --format parquet, as DuckDB reads it. */
class ParquetTest {
  /** Each line is a value in Hive's SQL, and then in DuckDB's. */
  private static final List<String[]> VALUES =
      """
      true | true
      CAST(-128 AS TINYINT) | (-128)::TINYINT
      300S | 300::SMALLINT
      -70000 | -70000
      9223372036854775807L | 9223372036854775807
      float(0.1) | 0.1::FLOAT
      double('-Infinity') | '-inf'::DOUBLE
      CAST(-1.5 AS DECIMAL(4,2)) | -1.5::DECIMAL(4,2)
      1234567890123456789012345678.0123456789BD | 1234567890123456789012345678.0123456789
      '猫\\t🦉' | '猫' || chr(9) || '🦉'
      CAST('ab' AS VARCHAR(5)) | 'ab'
      CAST('ab' AS CHAR(3)) | 'ab '
      unhex('00ff22') | unhex('00ff22')
      DATE '1582-10-10' | DATE '1582-10-10'
      TIMESTAMP '2021-03-14 02:30:00' | TIMESTAMP '2021-03-14 02:30:00'
      TIMESTAMP '1500-02-28 01:02:03.123456789' | TIMESTAMP '1500-02-28 01:02:03.123456'
      CAST('2020-01-02 03:04:05 UTC' AS TIMESTAMP WITH LOCAL TIME ZONE) | TIMESTAMPTZ '2020-01-02 03:04:05+00'
      INTERVAL '1-2' YEAR TO MONTH | '1-2'
      NULL | NULL::VARCHAR
      array('null', NULL, '', 'a\\\\"],:\\n\\001') | ['null', NULL, '', 'a\\"],:' || chr(10) || chr(1)]
      array(array(1L, NULL), array_remove(array(1L), 1L), array(2L)) | [[1, NULL], [], [2]]::BIGINT[][]
      array(double('NaN'), -1e-320D) | ['nan', -1e-320]::DOUBLE[]
      map(-1.5D, array(DATE '2020-01-02'), 1e10D, if(false, array(DATE '2020-01-02'), NULL)) | MAP {-1.5::DOUBLE: [DATE '2020-01-02'], 1e10: NULL}
      array(named_struct('a b', -0.00000000000000000001BD, 'm', map('k', false)), NULL) | [{'a b': -0.00000000000000000001::DECIMAL(20,20), 'm': MAP {'k': false}}, NULL]
      named_struct('at', TIMESTAMP '2020-01-02 03:04:05.5', 'n', int(NULL)) | {'at': TIMESTAMP '2020-01-02 03:04:05.5', 'n': NULL::INT}
      """
          .lines()
          .map(line -> line.split(" \\| "))
          .toList();

  @TempDir Path folder;

  @Test
  void everyTypeKeepsItsValuesAndItsNulls() throws Exception {
    assertSame(write("sql", "-e", everyType(0)), everyType(1));
  }

  /** New York's clocks skipped the hour of one of the timestamps. */
  @Test
  void aServerGivesTheSameThroughAPipeInAnyTimeZone() throws Exception {
    Served served = new Served(folder);
    try {
      CombProcess comb = served.comb;
      comb.environment.put("TZ", "America/New_York");
      CombProcess.Running client =
          comb.start("sql", "-e", everyType(0), "--format", "parquet", "--jdbc", served.url);
      assertThat(client.process().waitFor()).isZero();
      assertSame(client.out(), everyType(1));
    } finally {
      served.stop();
    }
  }

  @Test
  void aResultWithoutRowsHasItsTypesAndOddNames() throws Exception {
    String query =
        "SELECT 1 AS a, map('k', array(1)) AS `é b`, count(*) FROM (SELECT 1 AS n) t GROUP BY n HAVING count(*) > 1";
    Path file = write("sql", "-e", query);
    assertSame(file, "SELECT 1 AS a, MAP {'k': [1]} AS \"é b\", 1::BIGINT AS _c2 LIMIT 0");
  }

  @Test
  void aLongResultIsWrittenInRowGroups() throws Exception {
    Path file =
        write(
            "sql",
            "-e",
            "SELECT n, array(sha2(string(n), 256), 'x') AS texts FROM (SELECT posexplode(split(space(299999), ' ')) AS (n, gap)) t");
    assertSame(
        file, "SELECT n::INT AS n, [sha256(n::VARCHAR), 'x'] AS texts FROM range(300000) t(n)");
    assertThat(ask("SELECT DISTINCT row_group_id FROM parquet_metadata('" + file + "')"))
        .hasSizeGreaterThan(1);
  }

  @Test
  void aJobGivesItsKnownAnswer() throws Exception {
    assertSame(
        write("jumble", Comb.sample("words.txt"), "--solve", "wlo"),
        "SELECT 'LOW' AS letters, 2::BIGINT AS count, ['LOW', 'OWL'] AS words");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "SELECT 1; SELECT 2 | gave several",
        "SET a=b | gave none",
        "SELECT array(unhex('ff')) AS b | column b; put base64()",
        "SET hive.cbo.enable=false; SELECT * FROM (SELECT 1 AS n) a JOIN (SELECT 1 AS n) b | no two columns named n",
        "SELECT map(string(NULL), 1) | no NULL as a map's key"
      })
  void whatParquetCannotHoldLeavesNoFile(String statements, String message) {
    Comb.run("sql", "-e", statements, "-o", folder.resolve("a.parquet")).assertFails(message);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aTerminalGetsNone() {
    Outcome outcome = Comb.runOnTerminal("sql", "-e", "SELECT 1", "--format", "parquet");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("not for a terminal", "-o FILE.parquet");
  }

  /** A row of the values, and a row of NULLs. */
  private static String everyType(int dialect) {
    List<String> columns = new ArrayList<>();
    for (String[] value : VALUES) {
      columns.add("CASE WHEN n = 1 THEN " + value[dialect] + " END AS c" + columns.size());
    }
    return "SELECT %s FROM (SELECT %s AS n) t"
        .formatted(
            String.join(", ", columns), dialect == 0 ? "explode(array(1, 2))" : "unnest([1, 2])");
  }

  private Path write(Object... job) {
    Path file = folder.resolve(UUID.randomUUID() + ".parquet");
    Outcome outcome = Comb.run(List.of(job), "-o", file);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return file;
  }

  private static void assertSame(Path file, String expected) throws SQLException {
    String written = "FROM read_parquet('" + file + "')";
    for (String question :
        List.of(
            "SELECT column_name || ' ' || column_type FROM (DESCRIBE %s)",
            "SELECT whole::VARCHAR FROM (%s) whole")) {
      assertThat(ask(question.formatted(written))).isEqualTo(ask(question.formatted(expected)));
    }
  }

  private static List<String> ask(String query) throws SQLException {
    List<String> answers = new ArrayList<>();
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        ResultSet rows = duck.createStatement().executeQuery(query)) {
      while (rows.next()) {
        answers.add(rows.getString(1));
      }
    }
    return answers;
  }
}
