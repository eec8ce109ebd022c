-- The default similar job, row by row, for DuckDB, Spark and Hive. It gives the count and sum of the scores.
WITH
  sums AS (
    SELECT
      a.item AS one, b.item AS other, count(*) AS n, sum(a.stars) AS x, sum(b.stars) AS y,
      sum(a.stars * a.stars) AS xx, sum(b.stars * b.stars) AS yy, sum(a.stars * b.stars) AS xy
    FROM ratings a JOIN ratings b ON a.person = b.person
    WHERE a.item < b.item
    GROUP BY a.item, b.item
    HAVING count(*) >= 8),
  scores AS (
    SELECT
      one, other,
      0.5 * xy / sqrt(xx * yy) + CASE WHEN (n * xx - x * x) * (n * yy - y * y) > 0
        THEN 0.5 * (n * xy - x * y) / sqrt((n * xx - x * x) * (n * yy - y * y)) ELSE 0 END AS score
    FROM sums),
  sides AS (SELECT 0 AS side UNION ALL SELECT 1 AS side),
  ranked AS (
    SELECT
      score,
      row_number() OVER (PARTITION BY CASE WHEN side = 0 THEN one ELSE other END ORDER BY score DESC) AS place
    FROM scores CROSS JOIN sides
    WHERE score >= 0.4)
SELECT count(*), sum(score) FROM ranked WHERE place <= 15
