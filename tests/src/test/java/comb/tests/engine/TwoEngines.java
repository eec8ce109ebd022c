package comb.tests.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import comb.launcher.output.Nested;
import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The same small tables, with NULLs and repeats, in embedded Hive and in DuckDB. */
final class TwoEngines implements AutoCloseable {
  static final List<String> FILLED =
      List.of(
          "textfile_flat",
          "orc_flat",
          "parquet_flat",
          "textfile_parted",
          "orc_parted",
          "parquet_parted");
  static final List<String> EMPTY =
      List.of("textfile_flat_empty", "orc_parted_empty", "parquet_flat_empty");

  private static final String COLUMNS =
      "id INT, k INT, v INT, s STRING, x DOUBLE, m DECIMAL(7, 2), t DATE";

  private final Connection duck = DriverManager.getConnection("jdbc:duckdb:");

  TwoEngines() throws SQLException {
    Random random = new Random(1);
    StringBuilder hive =
        new StringBuilder(
            "CREATE DATABASE compared; USE compared; SET hive.exec.dynamic.partition.mode=nonstrict;");
    try (Statement statement = duck.createStatement()) {
      for (String table : Stream.concat(FILLED.stream(), EMPTY.stream()).toList()) {
        String columns =
            table.contains("parted")
                ? COLUMNS + ") PARTITIONED BY (d STRING"
                : COLUMNS + ", d STRING";
        hive.append(
            "CREATE TABLE %s (%s) STORED AS %s;".formatted(table, columns, table.split("_")[0]));
        statement.execute("CREATE TABLE %s (%s, d STRING)".formatted(table, COLUMNS));
        if (FILLED.contains(table)) {
          String insert =
              "INSERT INTO "
                  + table
                  + " VALUES "
                  + IntStream.range(0, 8 + random.nextInt(8))
                      .mapToObj(id -> row(id, table.contains("parted"), random))
                      .collect(Collectors.joining(", "));
          hive.append(insert).append(';');
          statement.execute(insert);
        }
      }
    }
    // A partition may be there without any rows.
    Outcome made = Comb.run("sql", "-e", hive + "ALTER TABLE orc_parted ADD PARTITION (d = 'zz')");
    assertThat(made.status()).as(made.err()).isZero();
  }

  private static String row(int id, boolean isParted, Random random) {
    Function<String, String> any =
        choices ->
            random.nextInt(6) == 0
                ? "NULL"
                : choices.split(";")[random.nextInt(choices.split(";").length)];
    return Stream.of(
                "0;1;2;3",
                "-1;0;1;2;3;5",
                "'';'a';'ab';'b'",
                "0.5;1.0;2.25;-3.0",
                "0.10;1.00;2.55",
                "DATE '2020-01-01';DATE '2020-01-03'")
            .map(any)
            .collect(Collectors.joining(", ", "(" + id + ", ", ", "))
        // Hive has no NULL as the name of a partition.
        + (isParted ? "'" + "xyz".charAt(random.nextInt(3)) + "'" : any.apply("'x';'y';'z'"))
        + ")";
  }

  /** Through comb sql. */
  Outcome askHive(String query) {
    return Comb.run("sql", "--format", "jsonl", "-e", "USE compared; " + query);
  }

  /** The rows of an outcome, as {@link #askDuckDb} gives them. */
  static List<String> rows(Outcome outcome) throws IOException {
    List<String> rows = new ArrayList<>();
    for (String line : outcome.out().lines().toList()) {
      List<String> cells = new ArrayList<>();
      try (JsonParser parser = Nested.JSON.createParser(line)) {
        parser.nextToken();
        while (parser.nextFieldName() != null) {
          cells.add(parser.nextToken().isNumeric() ? plain(parser.getText()) : parser.getText());
        }
      }
      rows.add(cells.toString());
    }
    return rows;
  }

  List<String> askDuckDb(String query) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (Statement statement = duck.createStatement();
        ResultSet found = statement.executeQuery(query.replace("LEFT SEMI", "SEMI"))) {
      while (found.next()) {
        List<String> cells = new ArrayList<>();
        for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
          Object cell = found.getObject(column);
          cells.add(cell instanceof Number ? plain(cell.toString()) : String.valueOf(cell));
        }
        rows.add(cells.toString());
      }
    }
    return rows;
  }

  private static String plain(String number) {
    return new BigDecimal(number)
        .setScale(6, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  @Override
  public void close() throws SQLException {
    duck.close();
    Comb.run("sql", "-e", "DROP DATABASE compared CASCADE");
  }
}
