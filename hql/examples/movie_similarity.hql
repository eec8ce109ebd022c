-- For each movie, the 15 movies most like it. To try a formula of your own, change the score below.
-- Every pair of a user's ratings is a row here, so keep to a small file such as the sample.
--
--   comb sql -f hql/examples/movie_similarity.hql \
--     --hivevar ratings=data/ratings.csv --hivevar items=data/movies.csv
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Functions';

-- A row is one user's rating of one movie.
CREATE TEMPORARY EXTERNAL TABLE ratings (`user` STRING, item STRING, rating DOUBLE)
STORED BY 'comb.hive.RatingFiles' TBLPROPERTIES ('path' = '${ratings}');

CREATE TEMPORARY EXTERNAL TABLE movies (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('path' = '${items}');

WITH
-- The self-join meets every two ratings by one user. A row is a pair of movies.
  pairs AS (
    SELECT a.item, b.item AS similar_item, pair_similarity(a.rating, b.rating) AS pair
    FROM ratings a JOIN ratings b ON a.`user` = b.`user`
    WHERE a.item <> b.item
    GROUP BY a.item, b.item),
  scored AS (
    SELECT 0.5 * pair.correlation + 0.5 * pair.cosine AS score,
      pair.correlation, pair.cosine, pair.co_raters, item, similar_item
    FROM pairs),
  ranked AS (
    SELECT *, row_number() OVER (
      PARTITION BY item ORDER BY score DESC, co_raters DESC, similar_item) AS rank
    FROM scored WHERE score >= 0.4 AND co_raters >= 8)
SELECT
  coalesce(this.title, ranked.item) AS title, coalesce(other.title, similar_item) AS similar_title,
  score, correlation, cosine, co_raters, rank, ranked.item, similar_item
FROM ranked
LEFT JOIN movies this ON ranked.item = this.item
LEFT JOIN movies other ON similar_item = other.item
WHERE rank <= 15
ORDER BY item, rank;
