-- One pair of movies: how their co-raters rated them, their score, and why the second is or is
-- not in the list that movie_similarity.hql gives the first.
-- docs/scripts.md explains the variables.
--
--   hive -f hql/explain.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar movie_encoded=1,2
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.job.ExplainJob';

-- A row is some of the ratings of one shard of the users, packed.
CREATE ${temporary} EXTERNAL TABLE ${run}_ratings (shard INT, piece BINARY)
STORED BY 'comb.hive.RatingPieces' TBLPROPERTIES ('variable' = 'ratings');

CREATE ${temporary} EXTERNAL TABLE ${run}_items (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');

-- A row is all the ratings of one shard, without repeats.
CREATE ${temporary} TABLE ${run}_shards AS
SELECT shard, pack_ratings(piece, var('max_bad_lines')) AS block
FROM ${source.ratings} pieces GROUP BY shard;

-- A row is a movie, with the position 0 or 1 if it is one of the pair.
CREATE ${temporary} TABLE ${run}_movies AS
WITH
  counts AS (SELECT count_ratings(block) FROM ${run}_shards),
  mentions AS (
    SELECT item, CAST(NULL AS STRING) AS title, ratings FROM counts
    UNION ALL SELECT item, title, 0L AS ratings FROM ${source.items} titles),
  movies AS (
    SELECT item, max(title) AS title, sum(ratings) AS ratings FROM mentions
    GROUP BY item ORDER BY item)
SELECT choose_items(item, title, ratings, var('movie')) FROM movies;

-- The one row is the pair.
CREATE ${temporary} TABLE ${run}_pair AS
WITH chosen AS (
  SELECT
    max(IF(position = 0, item, NULL)) AS item, max(IF(position = 1, item, NULL)) AS other_item,
    max(IF(position = 0, title, NULL)) AS title, max(IF(position = 1, title, NULL)) AS other_title,
    max(IF(position = 0, ratings, NULL)) AS raters,
    max(IF(position = 1, ratings, NULL)) AS other_raters,
    count(*) AS found,
    concat_ws(', ', sort_array(collect_list(concat(title, ' (id ', item, ')')))) AS names
  FROM ${run}_movies WHERE position IS NOT NULL)
SELECT * FROM chosen
WHERE require(found = 2 AND other_item IS NOT NULL, concat(
  'explain needs two items, but -m found ', names,
  ': give -m twice, with an id for a title that is shared'));

WITH
  tiles AS (SELECT cut_tiles(shard, block, var('tiles')) FROM ${run}_shards),
-- The self-join is that of movie_similarity.hql.
  tile_pairs AS (
    SELECT tile_neighbours(a.block, b.block,
      vars('measure', 'top', 'min_score', 'min_co_raters', 'weight', 'shrink')) AS lists
    FROM tiles a JOIN tiles b ON a.shard = b.shard
    WHERE a.tile <= b.tile
    GROUP BY a.tile, b.tile),
-- The one row is the list of the first movie, and then the place of the second in it.
  list AS (SELECT merge_neighbours(lists[item]) AS best FROM tile_pairs CROSS JOIN ${run}_pair),
  place AS (
    SELECT max(IF(similar_item = other_item, rank, NULL)) AS rank, min(score) AS lowest
    FROM (SELECT inline(best) FROM list) neighbours CROSS JOIN ${run}_pair),
-- A row is a user who rated both.
  co_ratings AS (
    SELECT ratings_of_pair(block, item, other_item) FROM ${run}_shards CROSS JOIN ${run}_pair),
  measured AS (
    SELECT pair_similarity(x, y, var('weight'), var('shrink')) AS blend,
      count(*) AS co_raters, grid_of(x, y) AS grid
    FROM co_ratings),
  facts AS (
    SELECT pair.*, rank, lowest, co_raters, grid,
      IF(var('measure') = 'blend', blend.correlation, NULL) AS correlation,
      IF(var('measure') = 'blend', blend.cosine, NULL) AS cosine,
      coalesce(
        overlap_score(var('measure'), co_raters, raters, other_raters, var('shrink')),
        blend.score) AS score
    FROM ${run}_pair pair CROSS JOIN measured CROSS JOIN place)
SELECT
  title, other_title AS similar_title, score, correlation,
  interval_of('correlation', correlation, co_raters).low AS correlation_low,
  interval_of('correlation', correlation, co_raters).high AS correlation_high,
  cosine, co_raters, rank,
  CASE
    WHEN rank IS NOT NULL THEN concat(
      'it has enough co-raters, a high enough score, and place ', rank,
      ' of the ', var('top'), ' (--top)')
    WHEN co_raters = 0 THEN 'nobody rated both'
    WHEN co_raters < var('min_co_raters') THEN concat(
      'they have only ', co_raters, ' of the ', var('min_co_raters'),
      ' co-raters that --min-co-raters asks for')
    WHEN score < var('min_score') THEN concat(
      'their score is below ', var('min_score'), ' (--min-score)')
    WHEN score = lowest THEN concat(
      'it ties for the last of the ', var('top'),
      ' places (--top), and loses on co-raters or on its id')
    ELSE concat(
      'the list is full (--top ', var('top'),
      ') and its lowest score is ', format_number(lowest, 4))
  END AS reason,
  grid, item, other_item AS similar_item
FROM facts;
