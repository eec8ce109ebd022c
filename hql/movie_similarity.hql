-- For each movie, the movies most like it: by default half Pearson correlation and half cosine,
-- over the users who rated both. Every pair is computed, exactly. docs/scripts.md explains the
-- variables. examples/movie_similarity.hql does the same row by row, with the formula in sight.
--
--   hive -f hql/movie_similarity.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar items=data/movies.csv --hivevar top=3
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';

${declare}(
  let('job', 'similar'), var('movie', var('item', NULL)), var('page', false),
  var('measure', 'blend', array('blend', 'jaccard', 'overlap-cosine', 'learned')),
  var('top', IF(var('measure') = 'learned', 500, 15), 1),
  var('min_score', CASE var('measure') WHEN 'learned' THEN NULL WHEN 'blend' THEN 0.4 ELSE 0 END),
  var('min_co_raters', IF(var('measure') = 'learned', 1, 8), 1),
  var('shrink', IF(var('measure') = 'learned', 50.0, 0.0), 0), var('weight', 0.5, 0, 1),
  var('tiles', int(NULL), 1, 1000), let('takes_events', var('measure') <> 'blend'),
  let('is_saved', given('save') IS NOT NULL));

-- A row is some of the ratings of one shard of the users, packed.
CREATE ${temporary} EXTERNAL TABLE ${run}_ratings (shard INT, piece BINARY)
STORED BY 'comb.hive.RatingPieces'
TBLPROPERTIES ('variable' = 'ratings', 'events' = '${takes_events}', 'times' = '${is_saved}');

CREATE ${temporary} EXTERNAL TABLE ${run}_items (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');

-- A row is all the ratings of one shard, without repeats. Only saved lists need times,
-- for the bestsellers that recommend.hql reads with them.
CREATE ${temporary} TABLE ${run}_shards AS
SELECT shard, pack_ratings(piece, var('max_bad_lines'), var('is_saved')) AS block
FROM ${source.ratings} pieces GROUP BY shard;

-- The one row names a file of every movie's title and raters, and whether it may be offered.
-- A movie that is asked for and unknown fails here, early.
CREATE ${temporary} TABLE ${run}_catalogue AS
WITH
  counts AS (SELECT count_ratings(block) FROM ${run}_shards),
  mentions AS (
    SELECT item, CAST(NULL AS STRING) AS title, ratings, trend, false AS offered
    FROM counts UNION ALL
    SELECT item, title, 0L AS ratings, binary(NULL) AS trend, offered FROM ${source.items} titles)
SELECT set_aside(pack_catalogue(item, title, ratings, trend, offered,
  var('items_where'), var('movie'))) AS catalogue
FROM mentions;

${result} WITH
-- A row is what one shard of the users thinks of one tile of the movies.
  tiles AS (
    SELECT cut_tiles(shard, block,
      tile_count(var('tiles'), vars('measure', 'top', 'min_co_raters')), catalogue, var('measure'))
    FROM ${run}_shards CROSS JOIN ${run}_catalogue),
-- The self-join. A row is a pair of tiles, with each movie's best neighbours in the other.
  tile_pairs AS (
    SELECT tile_neighbours(a.block, b.block,
      vars('measure', 'top', 'min_score', 'min_co_raters', 'weight', 'shrink')) AS lists
    FROM tiles a JOIN tiles b ON a.shard = b.shard
    WHERE a.tile <= b.tile
    GROUP BY deal_pair(a.tile, b.tile)),
-- A row is a movie, with its best neighbours in all the tiles.
  lists AS (
    SELECT item, merge_lists(list) AS best
    FROM tile_pairs LATERAL VIEW explode(lists) per_tile AS item, list GROUP BY item),
  movies AS (SELECT list_items(catalogue, var('is_saved')) FROM ${run}_catalogue),
-- Only now does the choice of movies count. A page also says why the others have no list.
-- A full join is shared among the tasks, where a left one would bring all the lists to one.
  shown AS (
    SELECT movies.*, best FROM movies FULL JOIN lists ON movies.item = lists.item
    WHERE position IS NOT NULL OR var('page')
    ${order_by} position NULLS LAST, item)
-- A row is (title, similar_title, score, correlation, cosine, co_raters, rank, item, similar_item).
SELECT list_rows(item, title, ratings, position, best, var('page'),
  vars('measure', 'top', 'min_score', 'min_co_raters', 'weight', 'shrink', 'movie', 'items_where'))
FROM shown;
