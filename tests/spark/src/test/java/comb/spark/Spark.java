package comb.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The one Spark that the tests share. It gets the jar as a user's session does. */
final class Spark {
  static final Path HOME = Path.of(System.getProperty("comb.home")).toAbsolutePath().normalize();
  static final Path WORK = HOME.resolve("tests/spark/target/work-" + UUID.randomUUID());
  static final Path JAR = HOME.resolve("udf/target/comb-udf.jar");

  static final SparkSession SESSION =
      SparkSession.builder()
          .master("local[2]")
          .config("spark.ui.enabled", false)
          .config("spark.driver.host", "127.0.0.1")
          .config("spark.driver.bindAddress", "127.0.0.1")
          .config("spark.sql.shuffle.partitions", 5)
          .config("spark.sql.warehouse.dir", WORK + "/warehouse")
          .config("spark.hadoop.hive.exec.scratchdir", WORK + "/scratch")
          .config(
              "spark.hadoop.javax.jdo.option.ConnectionURL",
              "jdbc:derby:memory:metastore;create=true")
          .config(
              "spark.sql.extensions",
              "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions")
          .config("spark.sql.catalog.lake", "org.apache.iceberg.spark.SparkCatalog")
          .config("spark.sql.catalog.lake.type", "hadoop")
          .config("spark.sql.catalog.lake.warehouse", WORK + "/lake")
          .enableHiveSupport()
          .getOrCreate();

  static {
    sql("ADD JAR '" + JAR + "'");
    script("spark.sql", Map.of());
  }

  private Spark() {}

  static List<List<String>> sql(String statements) {
    return sql(SESSION, statements);
  }

  /** The rows of the last statement, with cells as the command writes them. */
  static List<List<String>> sql(SparkSession session, String statements) {
    List<Row> rows = List.of();
    for (String statement : statements.replaceAll("(?m)^--.*", "").strip().split("(?m);$")) {
      rows = session.sql(statement).collectAsList();
    }
    return rows.stream()
        .map(row -> IntStream.range(0, row.size()).mapToObj(at -> cell(row, at)).toList())
        .toList();
  }

  private static String cell(Row row, int at) {
    if (row.schema().fields()[at].dataType().typeName().equals("array")) {
      return String.join(" | ", row.<String>getList(at));
    }
    return Objects.toString(row.get(at), "");
  }

  static List<List<String>> script(String name, Map<String, Object> variables) {
    variables.forEach((key, value) -> SESSION.conf().set(key, value.toString()));
    return sql(read("hql/" + name));
  }

  static String read(String file) {
    try {
      return Files.readString(HOME.resolve(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** These columns of what a job gives on Hive. */
  static List<List<String>> job(String columns, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(HOME + "/scripts/comb"));
    Stream.of(arguments).forEach(each -> command.add(each.toString()));
    Process process = new ProcessBuilder(command).redirectError(Redirect.DISCARD).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    Outcome outcome = new Outcome(process.waitFor(), out, command.toString());
    List<Integer> places =
        Stream.of(columns.split(" ")).map(outcome.table().get(0)::indexOf).toList();
    assertThat(outcome.rows()).isNotEmpty();
    return outcome.rows().stream().map(row -> places.stream().map(row::get).toList()).toList();
  }
}
