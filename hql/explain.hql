-- One pair of movies: how their co-raters rated them, their score, and why the second is or is
-- not in the list that movie_similarity.hql gives the first.
-- docs/scripts.md explains the variables.
--
--   hive -f hql/explain.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar movie_encoded=1,2
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';

-- A learned weight comes from all the items, so one pair cannot explain it.
${declare}(
  let('job', 'explain'), var('movie', var('item', NULL)),
  require(var('movie') IS NOT NULL, 'the variable movie is required: give two titles or ids'),
  var('measure', 'blend', array('blend', 'jaccard', 'overlap-cosine')),
  var('top', 15, 1), var('min_score', IF(var('measure') = 'blend', 0.4, 0.0)),
  var('min_co_raters', 8, 1), var('shrink', 0.0, 0), var('weight', 0.5, 0, 1),
  var('tiles', int(NULL), 1, 1000), let('takes_events', var('measure') <> 'blend'));

-- A row is some of the ratings of one shard of the users, packed.
CREATE ${temporary} EXTERNAL TABLE ${run}_ratings (shard INT, piece BINARY)
STORED BY 'comb.hive.RatingPieces'
TBLPROPERTIES ('variable' = 'ratings', 'events' = '${takes_events}');

CREATE ${temporary} EXTERNAL TABLE ${run}_items (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');

-- A row is all the ratings of one shard, without repeats.
CREATE ${temporary} TABLE ${run}_shards AS
SELECT shard, pack_ratings(piece, var('max_bad_lines')) AS block
FROM ${source.ratings} pieces GROUP BY shard;

-- The one row has every movie's title and raters, and whether it may be offered.
-- A movie that is asked for and unknown fails here, early.
CREATE ${temporary} TABLE ${run}_catalogue AS
WITH
  counts AS (SELECT count_ratings(block) FROM ${run}_shards),
  mentions AS (
    SELECT item, CAST(NULL AS STRING) AS title, ratings, recent, false AS offered FROM counts
    UNION ALL SELECT item, title, 0L AS ratings, 0L AS recent, offered FROM ${source.items} titles)
SELECT pack_catalogue(item, title, ratings, recent, offered, var('items_where'), var('movie'))
  AS catalogue FROM mentions;

-- The one row is the pair.
CREATE ${temporary} TABLE ${run}_pair AS
WITH
  movies AS (SELECT list_items(catalogue) FROM ${run}_catalogue),
  chosen AS (
    SELECT
      max(IF(position = 0, item, NULL)) AS item, max(IF(position = 1, item, NULL)) AS other_item,
      max(IF(position = 0, title, NULL)) AS title,
      max(IF(position = 1, title, NULL)) AS other_title,
      max(IF(position = 0, ratings, NULL)) AS raters,
      max(IF(position = 1, ratings, NULL)) AS other_raters,
      max(IF(position = 1, offered, NULL)) AS is_offered, count(*) AS found,
      concat_ws(', ', sort_array(collect_list(concat(title, ' (id ', item, ')')))) AS names
    FROM movies WHERE position IS NOT NULL)
SELECT * FROM chosen
WHERE require(found = 2 AND other_item IS NOT NULL, concat(
  'explain needs two items, but -m found ', names,
  ': give -m twice, with an id for a title that is shared'));

${result} WITH
  tiles AS (
    SELECT cut_tiles(shard, block,
      tile_count(var('tiles'), vars('measure', 'top', 'min_co_raters')), catalogue, var('measure'))
    FROM ${run}_shards CROSS JOIN ${run}_catalogue),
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
      count(*) AS co_raters,
      sort_array(collect_set(named_struct('rating', x, 'similar_rating', y, 'users', n))) AS grid
    FROM (SELECT x, y, count(*) OVER (PARTITION BY x, y) AS n FROM co_ratings) counted),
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
    WHEN NOT is_offered THEN 'it is not offered (--items-where)'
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
