-- For each movie, the movies most like it. To try a formula of your own, change the score below.
-- Every pair of a user's ratings is a row here, so keep to a small file such as the sample.
--
--   comb run hql/examples/movie_similarity.hql data/ratings.csv --items data/movies.csv \
--     -m "Alien (1979)" -k 2 -l 0.1 -p 20
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';
${declare}(var('movie', NULL), var('top', 15, 1), var('min_score', 0.4), var('min_co_raters', 8));

CREATE ${temporary} EXTERNAL TABLE ${run}_ratings (`user` STRING, item STRING, rating DOUBLE)
STORED BY 'comb.hive.RatingFiles' TBLPROPERTIES ('variable' = 'ratings');

CREATE ${temporary} EXTERNAL TABLE ${run}_items (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');

-- A row is one user's rating of one movie.
CREATE ${temporary} TABLE ${run}_rated AS SELECT * FROM ${source.ratings} ratings;

-- A row is a movie with its title. It has a position if -m asks for it, or if there is no -m.
-- Two of Comb's inner functions look up -m and apply --items-where. You can leave this step alone.
CREATE ${temporary} TABLE ${run}_movies AS
SELECT list_items(catalogue) FROM (
  SELECT pack_catalogue(item, title, ratings, NULL, offered, var('items_where'), var('movie'))
    AS catalogue
  FROM (
    SELECT item, string(NULL) AS title, 1L AS ratings, false AS offered FROM ${run}_rated
    UNION ALL
    SELECT item, title, 0L AS ratings, offered FROM ${source.items} titles) mentions) whole;

${result} WITH
-- The self-join meets every two ratings by one user. A row is a pair of movies.
  pairs AS (
    SELECT a.item, b.item AS similar_item, pair_similarity(a.rating, b.rating) AS pair
    FROM ${run}_rated a JOIN ${run}_rated b ON a.`user` = b.`user`
    WHERE a.item <> b.item
    GROUP BY a.item, b.item),
  scored AS (
    SELECT other.title AS similar_title, 0.5 * pair.correlation + 0.5 * pair.cosine AS score,
      pair.correlation, pair.cosine, pair.co_raters, pairs.item, similar_item
    FROM pairs JOIN ${run}_movies other ON similar_item = other.item WHERE other.offered),
  ranked AS (
    SELECT *, row_number() OVER (
      PARTITION BY item ORDER BY score DESC, co_raters DESC, similar_item) AS rank
    FROM scored WHERE score >= var('min_score') AND co_raters >= var('min_co_raters'))
SELECT title, similar_title, score, correlation, cosine, co_raters, rank, ranked.item, similar_item
FROM ranked JOIN ${run}_movies this ON ranked.item = this.item
WHERE rank <= var('top') AND position IS NOT NULL
ORDER BY item, rank;
