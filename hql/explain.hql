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

${result} WITH
  counts AS (SELECT count_ratings(block) FROM ${run}_shards),
  mentions AS (
    SELECT item, CAST(NULL AS STRING) AS title, ratings, trend, false AS offered
    FROM counts UNION ALL
    SELECT item, title, 0L AS ratings, binary(NULL) AS trend, offered FROM ${source.items} titles),
-- The one row has every movie's title and raters, and says which two were asked for.
  movies AS (
    SELECT pack_catalogue(item, title, ratings, trend, offered,
      var('items_where'), var('movie')) AS catalogue FROM mentions),
-- The one row is the pair. Only the first movie's list is needed, so there is no self-join.
  facts AS (
    SELECT inline(explain_pair(block, catalogue,
      vars('measure', 'top', 'min_score', 'min_co_raters', 'weight', 'shrink')))
    FROM ${run}_shards CROSS JOIN movies)
SELECT
  title, similar_title, score, correlation,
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
  grid, item, similar_item
FROM facts;
