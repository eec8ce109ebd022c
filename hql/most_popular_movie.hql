-- The movies that the most users rated, with their mean rating. Events have no mean.
-- With recent, they go by how much they are liked lately. docs/scripts.md explains the variables.
--
--   hive -f hql/most_popular_movie.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar items=data/movies.csv
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';
${declare}(let('job', 'popular'), var('top', 10, 1), var('recent', false));

-- A row is some of the ratings of one shard of the users, packed.
CREATE ${temporary} EXTERNAL TABLE ${run}_ratings (shard INT, piece BINARY)
STORED BY 'comb.hive.RatingPieces'
TBLPROPERTIES ('variable' = 'ratings', 'events' = 'true', 'times' = '${recent}');

CREATE ${temporary} EXTERNAL TABLE ${run}_items (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');

${result} WITH
-- A row is all the ratings of one shard, without repeats.
  shards AS (
    SELECT pack_ratings(piece, var('max_bad_lines'), var('recent')) AS block
    FROM ${source.ratings} pieces GROUP BY shard),
  counts AS (SELECT count_ratings(block) FROM shards),
-- A row is a movie. Its total is a decimal, so the mean does not depend on the order of adding.
  movies AS (
    SELECT counts.item, coalesce(max(title), counts.item) AS title,
      coalesce(max(offered), false) OR var('items_where') IS NULL AS offered,
      sum(ratings) AS ratings, sum(ratings - events) AS rated, sum(total) AS total,
      sum(recent) AS recent
    FROM counts LEFT JOIN ${source.items} titles ON counts.item = titles.item GROUP BY counts.item
    HAVING tally(IF(count(titles.title) = 0, 'items without a title', 'items with a title'))),
  ranked AS (
    SELECT *, row_number() OVER (ORDER BY offered DESC, recent DESC, ratings DESC, item) AS rank
    FROM movies)
SELECT rank, title, ratings, CAST(total AS DOUBLE) / rated AS mean, item
FROM ranked
WHERE rank <= var('top') AND IF(rank > 1, offered,
  require(offered, '--items-where leaves no rated item to offer: check the condition')
  AND require(recent > 0 OR NOT var('recent'),
    '--recent needs times that differ, as numbers or ISO dates: check them, and any --columns'))
ORDER BY rank;
