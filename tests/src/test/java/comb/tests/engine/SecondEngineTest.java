package comb.tests.engine;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.sql.SQLException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ordinary queries through comb sql and through DuckDB. -Dqueries=N asks more than the default. */
class SecondEngineTest {
  /** As the tables would be joined if they were large. */
  private static final String SHUFFLED = "SET hive.auto.convert.join=false; ";

  private static TwoEngines engines;
  private static int refused;

  @BeforeAll
  static void fill() throws SQLException {
    engines = new TwoEngines();
  }

  @AfterAll
  static void drop() throws SQLException {
    engines.close();
    // Refusing everything would also give no wrong answer.
    assertThat(refused).isLessThanOrEqualTo((int) seeds().count() / 20);
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("queries", 64));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRandomQueryGivesTheSameRows(int seed) throws Exception {
    String query = new RandomQueries(seed).query();
    Outcome outcome = engines.askHive((seed % 2 == 0 ? "" : SHUFFLED) + query);
    if (outcome.err().contains("Hive miscounts")) {
      refused++;
    } else {
      assertSameRows(outcome, query);
    }
  }

  /** Each is wrong under one of the optimizations that hive-site.xml switches off. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          hive.optimize.countdistinct=true | SELECT count(*), count(DISTINCT d) FROM textfile_parted
          hive.vectorized.execution.ptf.enabled=true | SELECT id, sum(v) OVER (PARTITION BY k ORDER BY x NULLS LAST), count(*) OVER (PARTITION BY d) FROM parquet_flat
          hive.auto.convert.anti.join=true | SELECT id FROM orc_parted a WHERE NOT EXISTS (SELECT 1 FROM orc_parted b WHERE b.v BETWEEN 1 AND 3 AND a.s = b.s)
          hive.auto.convert.anti.join=true | SELECT id FROM orc_flat a WHERE NOT EXISTS (SELECT 1 FROM (SELECT k, 'x' AS d FROM parquet_parted) b WHERE a.k = b.k AND a.d = b.d)
          hive.optimize.constant.propagation=true; SET hive.cbo.enable=false | SELECT k, s, count(*) FROM orc_flat WHERE s = 'a' GROUP BY ROLLUP (k, s)
          """)
  void aQueryThatHiveGetsWrongAsItComesIsRight(String asItComes, String query) throws Exception {
    assertSameRows(engines.askHive(query), query);
    assertSameRows(engines.askHive("SET hive.cbo.enable=false; " + query), query);
    // Once this fails, Hive has been mended and the optimization can come back.
    assertThat(
            TwoEngines.rows(engines.askHive("SET " + asItComes + "; " + query)).stream()
                .sorted()
                .toList())
        .isNotEqualTo(engines.askDuckDb(query).stream().sorted().toList());
  }

  @Test
  void aConstantInOneBranchOfAUnionStaysThere() throws Exception {
    String query =
        "SELECT k, max(s), sum(v) FROM (SELECT k, CAST(NULL AS STRING) AS s, v FROM orc_flat"
            + " UNION ALL SELECT k, s, 0 AS v FROM orc_flat) both_kinds GROUP BY k";
    assertSameRows(engines.askHive(query), query);
  }

  @Test
  void aViewOfFilteredTotalsIsRefusedWithAdviceThatWorks() throws Exception {
    String query = "SELECT s, count(*) AS n FROM orc_flat WHERE s = 'a' GROUP BY ROLLUP (s)";
    engines
        .askHive("CREATE VIEW totals AS " + query + "; SELECT * FROM totals")
        .assertFails("--hiveconf hive.cbo.enable=false");
    assertSameRows(engines.askHive("SET hive.cbo.enable=false; SELECT * FROM totals"), query);
  }

  @Test
  void aWordInATextIsNoTotal() throws Exception {
    String query =
        "SELECT id FROM orc_flat WHERE s <> 'Cube (1997)' AND k = (SELECT max(k) FROM orc_flat)";
    assertSameRows(engines.askHive(query), query);
    assertSameRows(
        engines.askHive("CREATE VIEW cubed AS " + query + "; SELECT * FROM cubed"), query);
  }

  @Test
  void aQueryThatNoSettingMendsIsRefusedWithAdviceThatWorks() throws Exception {
    String rolled = "SELECT k, count(DISTINCT k) FROM orc_flat GROUP BY ROLLUP (k)";
    engines.askHive(rolled).assertFails("Hive miscounts DISTINCT values", "UNION ALL");
    assertSameRows(
        engines.askHive(
            "SELECT k, count(DISTINCT k) FROM orc_flat GROUP BY k UNION ALL SELECT NULL, count(DISTINCT k) FROM orc_flat"),
        rolled);
  }

  /** %1$s and %2$s are correlated FROMs, by equality alone and with an inequality. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          put the IN first         | SELECT id FROM orc_flat a WHERE NOT EXISTS (SELECT 1 %2$s) AND k IN (SELECT k FROM orc_flat) | SELECT id FROM orc_flat a WHERE k IN (SELECT k FROM orc_flat) AND NOT EXISTS (SELECT 1 %2$s)
          put the IN first         | SELECT id FROM orc_flat a WHERE (SELECT count(*) FROM orc_flat b WHERE b.k = a.k AND b.id = 0) = 0 AND v IN (SELECT v FROM orc_flat) | SELECT id FROM orc_flat a WHERE v IN (SELECT v FROM orc_flat) AND (SELECT count(*) FROM orc_flat b WHERE b.k = a.k AND b.id = 0) = 0
          into a SELECT of its own | SELECT id, (SELECT count(*) %1$s) x, (SELECT count(*) FROM orc_flat c WHERE c.k = a.k) y FROM orc_flat a | SELECT id, x, (SELECT count(*) FROM orc_flat c WHERE c.k = a.k) y FROM (SELECT id, k, (SELECT count(*) %1$s) x FROM orc_flat a) a
          do the rest outside      | SELECT id, (SELECT coalesce(sum(v), 0) %1$s) x FROM orc_flat a | SELECT id, coalesce((SELECT sum(v) %1$s), 0) x FROM orc_flat a
          do the rest outside      | SELECT id FROM orc_flat a WHERE (SELECT count(*) + 1 %1$s) = 1 | SELECT id FROM orc_flat a WHERE (SELECT count(*) %1$s) + 1 = 1
          (SELECT count(*) ...) >  | SELECT id FROM orc_flat a WHERE v = 2 OR EXISTS (SELECT 1 %2$s) | SELECT id FROM orc_flat a WHERE v = 2 OR (SELECT count(*) %2$s) > 0
          (SELECT count(*) ...) >  | SELECT id FROM orc_flat a WHERE v = 2 OR k IN (SELECT b.k FROM orc_flat b WHERE b.id > a.id) | SELECT id FROM orc_flat a WHERE v = 2 OR (SELECT count(*) %2$s) > 0
          (SELECT count(*) ...) >  | SELECT id FROM (SELECT id, v AS lim FROM orc_flat) c WHERE id = 3 OR EXISTS (SELECT 1 FROM parquet_flat WHERE v > lim) | SELECT id FROM (SELECT id, v AS lim FROM orc_flat) c WHERE id = 3 OR (SELECT count(*) FROM parquet_flat WHERE v > lim) > 0
          (SELECT count(*) ...) >  | SELECT id FROM (SELECT id, v AS lim FROM orc_flat) c WHERE id = 3 OR EXISTS (SELECT 1 FROM (SELECT lim AS n FROM (SELECT v AS lim FROM parquet_flat) x) y WHERE n > lim) | SELECT id FROM (SELECT id, v AS lim FROM orc_flat) c WHERE id = 3 OR (SELECT count(*) FROM parquet_flat WHERE v > lim) > 0
          each side of the OR      | SELECT id FROM orc_flat a WHERE NOT EXISTS (SELECT 1 FROM orc_flat b WHERE b.k = a.k OR b.id = a.id) | SELECT id FROM orc_flat a WHERE NOT EXISTS (SELECT 1 FROM orc_flat b WHERE b.k = a.k) AND NOT EXISTS (SELECT 1 FROM orc_flat b WHERE b.id = a.id)
          or use a JOIN            | SELECT id FROM orc_flat a WHERE EXISTS (SELECT 1 FROM orc_flat b WHERE b.id = a.id AND coalesce(b.v = a.k, true)) | SELECT a.id FROM orc_flat a JOIN orc_flat b ON b.id = a.id AND coalesce(b.v = a.k, true)
          compare outside it       | SELECT id FROM orc_flat a WHERE EXISTS (SELECT 1 %1$s HAVING count(*) = 0) | SELECT id FROM orc_flat a WHERE (SELECT count(*) %1$s) = 0
          do the rest outside      | WITH b AS (SELECT id AS n, v FROM orc_flat WHERE v > 1) SELECT id, (SELECT coalesce(sum(v), 0) FROM b WHERE n = id + 1) x FROM (SELECT id FROM orc_flat) a | WITH b AS (SELECT id AS n, v FROM orc_flat WHERE v > 1) SELECT id, coalesce((SELECT sum(v) FROM b WHERE n = id + 1), 0) x FROM (SELECT id FROM orc_flat) a
          """)
  void aSubqueryThatHiveGetsWrongIsRefusedWithAdviceThatWorks(
      String advice, String wrong, String advised) throws Exception {
    String query = correlated(wrong);
    engines.askHive(query).assertFails(advice);
    assertSameRows(engines.askHive(correlated(advised)), query);

    // Once this fails, Hive has been mended and the check can go.
    String unchecked = "SET hive.semantic.analyzer.hook=; ";
    assertThat(TwoEngines.rows(engines.askHive(unchecked + query)).stream().sorted().toList())
        .isNotEqualTo(engines.askDuckDb(query).stream().sorted().toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "v IN (SELECT v FROM orc_flat) AND (SELECT count(*) %1$s) = 0",
        "EXISTS (SELECT 1 FROM orc_flat b WHERE coalesce(b.v, 0) = coalesce(a.k, 0) AND (b.id = 1 OR b.k IS NULL))",
        "v > (SELECT 0.5 * sum(coalesce(v, 1)) %1$s)",
        "v > (SELECT min(v) FROM orc_flat) AND v < (SELECT count(*) + 1 FROM orc_flat a WHERE a.v > 1)",
        "v > 0 AND NOT EXISTS (SELECT 1 %2$s) AND k NOT IN (SELECT 1 + k FROM orc_flat WHERE k > 1)",
        "v = 2 OR EXISTS (SELECT 1 %1$s AND a.v > 1)",
        "v = 2 OR EXISTS (SELECT 1 FROM parquet_flat WHERE v > k)",
        "v < (SELECT count(*) + 1 FROM (SELECT k AS n FROM orc_flat GROUP BY k ORDER BY n LIMIT 2) t WHERE n > 0)"
      })
  void subqueriesLikeThoseAreRight(String condition) throws Exception {
    String query = correlated("SELECT id FROM orc_flat a WHERE " + condition);
    assertSameRows(engines.askHive(query), query);
  }

  @Test
  void aWrongSubqueryIsFoundInAViewAndInAJob() throws Exception {
    String query =
        correlated(
            "SELECT id AS `user`, k AS item FROM orc_flat a WHERE v = 2 OR EXISTS (SELECT 1 %2$s)");
    engines
        .askHive(
            "SET hive.semantic.analyzer.hook=; CREATE VIEW repeated AS " + query + "; SELECT 1")
        .table();
    engines
        .askHive("SELECT * FROM repeated")
        .assertFails("in the view repeated, Hive repeats rows");
    Comb.run(
            "popular",
            "--query",
            query.replace("orc_flat", "compared.orc_flat"),
            "--hiveconf",
            "hive.semantic.analyzer.hook=")
        .assertFails("Hive repeats rows");
    engines.askHive("DESCRIBE repeated; DROP VIEW repeated").table();
  }

  private static String correlated(String query) {
    return query.formatted(
        "FROM orc_flat b WHERE b.id = a.id + 1 AND b.v > 1",
        "FROM orc_flat b WHERE b.k = a.k AND b.id > a.id");
  }

  private static void assertSameRows(Outcome outcome, String query) throws Exception {
    assertThat(outcome.status()).as(query + outcome.err()).isZero();
    assertThat(TwoEngines.rows(outcome))
        .as(query)
        .containsExactlyInAnyOrderElementsOf(engines.askDuckDb(query));
  }
}
