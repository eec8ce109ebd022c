package comb.tests.engine;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ordinary queries over the tables of {@link TwoEngines}, in the SQL that both engines share. */
final class RandomQueries {
  private static final List<String> JOINS = List.of("JOIN", "LEFT JOIN", "RIGHT JOIN", "FULL JOIN");

  private final Random random;

  RandomQueries(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  String query() {
    return switch (random.nextInt(16)) {
      case 0 -> "SELECT %s FROM %s a%s".formatted(aggregates("a"), source(), where("a"));
      case 1 ->
          "SELECT count(*), count(DISTINCT %s) FROM %s a%s"
              .formatted(column("a"), source(), where("a"));
      case 2 -> grouped();
      case 3 ->
          "SELECT DISTINCT %s, %s FROM %s a%s"
              .formatted(column("a"), number("a"), source(), where("a"));
      case 4 ->
          "SELECT a.id, b.id, %s FROM %s%s".formatted(number("b"), join(), where(pick("a", "b")));
      case 5 ->
          "SELECT a.d, %s FROM %s%s GROUP BY a.d"
              .formatted(aggregates("b"), join(), where(pick("a", "b")));
      case 6 ->
          "SELECT a.id, b.id, c.id FROM %s %s %s c ON %s%s"
              .formatted(
                  join(),
                  pick(JOINS),
                  source(),
                  on(pick("a", "b"), "c"),
                  where(pick("a", "b", "c")));
      case 7 ->
          "SELECT a.id, %s, %s FROM %s a%s".formatted(window(), window(), table(), where("a"));
      case 8 ->
          "SELECT id, r FROM (SELECT a.id, a.d, %s OVER (PARTITION BY %s ORDER BY %s) AS r FROM %s a) w WHERE r <= 2%s"
              .formatted(
                  pick("rank()", "dense_rank()"),
                  key("a"),
                  order("a"),
                  source(),
                  pick("", " AND d = 'x'"));
      case 9 -> setOperation();
      case 10, 11 ->
          "SELECT a.id FROM %s a WHERE %s%s"
              .formatted(
                  source(), subquery(), pick("", "", " AND " + condition("a"), " OR a.k = 1"));
      case 12 ->
          "SELECT a.id, (SELECT %s FROM %s b WHERE b.k = a.k) FROM %s a"
              .formatted(pick("count(*)", "max(b.v)", "sum(b.v)"), source(), source());
      case 13 -> limited();
      case 14 ->
          "WITH c AS (SELECT a.k, %s AS n FROM %s a%s GROUP BY a.k) SELECT p.k, p.n, q.n, r.n FROM c p %s c q ON p.k = q.k + 1 LEFT JOIN c r ON r.k = q.k AND r.n > 1"
              .formatted(
                  pick("count(*)", "sum(a.v)", "count(DISTINCT a.d)"),
                  source(),
                  where("a"),
                  pick(JOINS));
      default ->
          pick(
              "SELECT a.id, a.s FROM %s a LEFT SEMI JOIN %s b ON %s%s"
                  .formatted(source(), source(), on("a", "b"), where("a")),
              "SELECT %s FROM %s a CROSS JOIN %s b%s"
                  .formatted(aggregates("a"), source(), source(), where("b")),
              "SELECT a.id, a.s, %s FROM %s a WHERE %s"
                  .formatted(number("a"), source(), condition("a")),
              "SELECT max(a.d), min(a.d), count(DISTINCT a.d) FROM %s a%s"
                  .formatted(table(), where("a")));
    };
  }

  private String grouped() {
    String keys = key("a") + ", a.s";
    String grouping = pick(keys, keys, keys, "ROLLUP (" + keys + ")", "CUBE (" + keys + ")");
    return "SELECT %s, %s FROM %s a%s GROUP BY %s%s"
        .formatted(
            keys,
            aggregates("a"),
            source(),
            where("a"),
            grouping,
            pick("", "", " HAVING count(*) > 1", " HAVING min(a.v) < 3"));
  }

  private String setOperation() {
    String columns = pick("a.k", "a.d", "a.s") + " AS p, " + pick("a.v", "a.k", "1") + " AS q";
    Supplier<String> side = () -> "SELECT " + columns + " FROM " + source() + " a" + where("a");
    String both =
        side.get()
            + pick(
                " UNION ",
                " UNION ALL ",
                " INTERSECT ",
                " EXCEPT ",
                " EXCEPT ALL ",
                " INTERSECT ALL ")
            + side.get();
    return pick(
        both,
        "SELECT p, count(*), sum(q) FROM (" + both + ") u GROUP BY p",
        "SELECT count(*), count(DISTINCT p) FROM (" + both + ") u");
  }

  /** Rows that tie on all of the order are alike, so both engines must choose the same. */
  private String limited() {
    String direction = pick("ASC", "DESC") + pick(" NULLS FIRST", " NULLS LAST");
    String from =
        pick(
            "SELECT %s AS p, a.id AS q FROM %s a%s".formatted(column("a"), source(), where("a")),
            "SELECT a.k AS p, b.v AS q FROM " + join(),
            "SELECT a.v AS p, %s AS q FROM %s a GROUP BY a.v"
                .formatted(pick("count(*)", "count(DISTINCT a.k)"), source()),
            "SELECT DISTINCT a.k AS p, a.d AS q FROM " + source() + " a");
    String top =
        "%s ORDER BY p %s, q NULLS LAST LIMIT %d%s"
            .formatted(from, direction, 1 + random.nextInt(6), pick("", "", " OFFSET 2"));
    return pick(
        top, top, "SELECT count(*), min(p), max(q) FROM (" + top + ") t WHERE p IS NOT NULL");
  }

  private String subquery() {
    String from = " FROM " + source() + " b";
    String name = pick("k", "v", "s", "d");
    return pick(
        "a.%s %sIN (SELECT b.%1$s%s%s)".formatted(name, pick("", "NOT "), from, where("b")),
        "a.v %sIN (SELECT b.v%s WHERE b.k = a.k)".formatted(pick("", "NOT "), from),
        "%sEXISTS (SELECT 1%s WHERE %s)".formatted(pick("", "NOT "), from, on("a", "b")),
        "a.v %s (SELECT %s%s%s)"
            .formatted(
                pick("<", ">", "="),
                pick("max(b.k)", "count(*)", "min(b.v)"),
                from,
                pick(where("b"), " WHERE b.k = a.k")));
  }

  private String window() {
    String partition = pick("", "PARTITION BY " + key("a") + " ");
    String total = partition + "ORDER BY " + order("a") + ", a.id";
    return pick(
        "row_number() OVER (" + total + ")",
        pick("rank()", "dense_rank()", "sum(a.v)", "count(a.s)")
            + " OVER ("
            + partition
            + "ORDER BY "
            + order("a")
            + ")",
        pick("lag(a.v)", "lead(a.s, 2)", "first_value(a.v)", "ntile(3)") + " OVER (" + total + ")",
        pick("sum(a.v)", "avg(a.x)", "min(a.s)", "max(a.m)", "count(*)", "last_value(a.v)")
            + " OVER ("
            + total
            + " ROWS BETWEEN "
            + pick("UNBOUNDED", "1", "2")
            + " PRECEDING AND "
            + pick("CURRENT ROW", "1 FOLLOWING", "UNBOUNDED FOLLOWING")
            + ")",
        pick("sum(a.m)", "count(*)", "max(a.v)", "count(DISTINCT a.v)", "avg(a.v)")
            + " OVER ("
            + partition
            + ")");
  }

  private String order(String of) {
    return of
        + pick(".v", ".x", ".s")
        + pick(" ASC", " DESC")
        + pick(" NULLS FIRST", " NULLS LAST");
  }

  private String join() {
    return source() + " a " + pick(JOINS) + " " + source() + " b ON " + on("a", "b");
  }

  private String on(String left, String right) {
    String name = pick("k", "k", "v", "s", "d");
    String equal = "%s.%s = %s.%2$s".formatted(left, name, right);
    return equal
        + pick(
            "",
            "",
            " AND " + condition(pick(left, right)),
            " AND %s.id < %s.id".formatted(left, right),
            " AND %s.d = %s.d".formatted(left, right));
  }

  private String aggregates(String of) {
    return Stream.generate(
            () ->
                pick(
                    "count(*)",
                    "count(" + column(of) + ")",
                    "count(DISTINCT " + column(of) + ")",
                    "sum(" + number(of) + ")",
                    "sum(DISTINCT " + of + ".v)",
                    "avg(" + of + pick(".v", ".x") + ")",
                    "min(" + column(of) + ")",
                    "max(" + column(of) + ")"))
        .limit(1 + random.nextInt(3))
        .collect(Collectors.joining(", "));
  }

  private String source() {
    String columns = "SELECT id, k, v, s, x, m, t, d FROM ";
    return pick(
        table(),
        table(),
        table(),
        table(),
        table(),
        "(" + columns + table() + " i WHERE " + condition("i") + ")",
        "(" + columns + table() + " UNION ALL " + columns + table() + ")",
        "(SELECT id, k, v, CAST(NULL AS STRING) AS s, x, m, t, d FROM "
            + table()
            + " UNION ALL SELECT id, k, 0 AS v, s, x, m, t, d FROM "
            + table()
            + ")",
        "(SELECT id, k, 1 AS v, s, x, m, t, 'x' AS d FROM " + table() + ")");
  }

  private String table() {
    return pick(random.nextInt(8) == 0 ? TwoEngines.EMPTY : TwoEngines.FILLED);
  }

  private String where(String of) {
    return pick("", " WHERE " + condition(of));
  }

  private String condition(String of) {
    return pick(
        test(of),
        test(of),
        "(" + test(of) + pick(" AND ", " OR ") + test(of) + ")",
        "NOT (" + test(of) + ")");
  }

  private String test(String of) {
    return pick(
        number(of) + pick(" = ", " < ", " >= ", " <> ") + random.nextInt(4),
        column(of) + pick(" IS NULL", " IS NOT NULL"),
        of + pick(".d = 'x'", ".d <> 'y'", ".d > 'x'", ".d IN ('x', 'z')", ".d = 'none'"),
        of + pick(".k IN (1, 2)", ".k NOT IN (0, 3)", ".v BETWEEN 1 AND 3", ".k = " + of + ".v"),
        of + pick(".s LIKE 'a%'", ".s = ''", ".s < 'b'", ".t > DATE '2020-01-02'"));
  }

  private String number(String of) {
    return pick(
            "%s.v",
            "%s.k",
            "%s.x",
            "%s.m",
            "%s.k + %1$s.v",
            "coalesce(%s.v, 0)",
            "length(%s.s)",
            "CASE WHEN %s.k > 1 THEN %1$s.v ELSE 2 END",
            "nullif(%s.k, 1)")
        .formatted(of);
  }

  private String key(String of) {
    return of + pick(".k", ".d");
  }

  private String column(String of) {
    return of + pick(".k", ".v", ".s", ".d", ".d", ".x", ".m", ".t");
  }

  private String pick(String... choices) {
    return pick(List.of(choices));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
