package comb.tests;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.Served;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A server whose warehouse has the samples as tables and views. */
abstract class OnTables {
  static final Path RATINGS = Comb.sample("ratings.csv");
  static final List<String> ORC =
      List.of(
          "--table", "shop.stars", "--columns", "user=customer,item=sku,rating=stars,time=when");

  private static final String TABLES =
      """
      CREATE DATABASE shop;
      CREATE TABLE csv (u STRING, i STRING, r STRING, t STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
      LOAD DATA LOCAL INPATH '%s' INTO TABLE csv;
      CREATE TABLE shop.stars (customer INT, sku VARCHAR(9), stars DECIMAL(3, 1), `when` TIMESTAMP)
        PARTITIONED BY (part INT) STORED AS ORC;
      INSERT INTO shop.stars PARTITION (part)
        SELECT u, i, r, from_unixtime(CAST(t AS BIGINT)), CAST(u AS INT) %% 2 FROM csv WHERE u <> 'userId';
      CREATE TABLE plain STORED AS PARQUET AS SELECT customer AS user_id, sku AS movie_id, FLOAT(stars) AS rating FROM shop.stars;
      CREATE VIEW events AS SELECT user_id, movie_id FROM plain WHERE user_id < 40
        UNION ALL SELECT customer, sku FROM shop.stars WHERE customer >= 40;
      CREATE VIEW names AS SELECT stack(3, 7, 'Seven', 7, 'Seven', 7, 'Se7en') AS (id, name);
      CREATE VIEW odd AS SELECT stack(4,
        'u', 'a', '5', DATE '2020-01-01', 'u', 'a', '2', DATE '2021-01-01',
        'v', 'a', 'five', DATE '2021-01-01', 'w', 'a', STRING(NULL), DATE '2021-01-01') AS (`user`, item, score, `date`);
      CREATE TABLE posts STORED AS ORC AS SELECT stack(3,
        2, 10, 'an owl\\nat www.example.org\\nowl ${x}', 1, 20, 'owl', 3, 30, STRING(NULL)) AS (id, first, body);
      CREATE VIEW latest AS SELECT id, name FROM names QUALIFY row_number() OVER (PARTITION BY id ORDER BY name DESC) = 1;
      CREATE VIEW grouped AS SELECT user_id, movie_id, max(rating) AS rating FROM plain
        GROUP BY user_id, movie_id GROUPING SETS ((user_id, movie_id));
      CREATE VIEW graded AS SELECT user_id, movie_id, rating AS grade FROM plain;
      CREATE VIEW nested AS SELECT 1 AS `user`, array(1) AS item;
      CREATE TABLE empty (text STRING)""";

  static Path warehouse;
  static Served server;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    warehouse = folder.resolve("ware house");
    server = new Served(folder, "--warehouse", warehouse);
    sql(TABLES.formatted(RATINGS));
  }

  @AfterAll
  static void stop() throws Exception {
    server.stop();
  }

  static Outcome served(Object... arguments) {
    return server.run(arguments);
  }

  /** Of a table, as in {@code top}, or a partition, as in {@code top PARTITION (dt = '1')}. */
  static Path folderOf(String saved) {
    return sql("DESCRIBE FORMATTED " + saved).rows().stream()
        .filter(row -> row.get(0).startsWith("Location:"))
        .map(row -> Path.of(row.get(1).strip().substring("file:".length())))
        .findAny()
        .orElseThrow();
  }

  static Outcome sql(String statements) {
    return server.sql(statements);
  }
}
