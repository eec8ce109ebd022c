-- For each user, the best items that they have not rated. Each item that they did rate votes
-- for its neighbours. Where ratings have times, what tends to follow the user's latest items counts
-- more, and so does what everyone likes lately. docs/scripts.md explains the variables.
--
--   hive -f hql/recommend.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar items=data/movies.csv --hivevar user=1
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';

${declare}(
  let('job', 'recommend'), var('user', NULL), var('count', 10, 1), var('fill', false),
  var('ignore_times', false), let('uses_times', NOT var('ignore_times')),
  var('measure', 'learned', array('blend', 'jaccard', 'overlap-cosine', 'learned')),
  var('top', IF(var('measure') = 'learned', 500, 15), 1),
  var('min_score', CASE var('measure') WHEN 'learned' THEN NULL WHEN 'blend' THEN 0.4 ELSE 0 END),
  var('min_co_raters', 1, 1), var('shrink', 50.0, 0), var('weight', 0.5, 0, 1),
  var('tiles', int(NULL), 1, 1000), var('lists', NULL), var('lists_where', NULL),
  let('shaping', given('top', 'min_score', 'min_co_raters', 'weight', 'shrink', 'tiles')),
  require(var('lists') IS NULL OR var('shaping') IS NULL, concat(var('shaping'),
    ' shapes lists, and those of --lists are made already: give it to similar instead')));
${declare}(
  let('takes_events', saved_lists(var('lists'), var('lists_where')) OR var('measure') <> 'blend'));

-- A row is some of the ratings of one shard of the users, packed.
CREATE ${temporary} EXTERNAL TABLE ${run}_ratings (shard INT, piece BINARY)
STORED BY 'comb.hive.RatingPieces'
TBLPROPERTIES ('variable' = 'ratings', 'events' = '${takes_events}', 'times' = '${uses_times}');

CREATE ${temporary} EXTERNAL TABLE ${run}_items (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');

-- A row is all the ratings of one shard, without repeats.
CREATE ${temporary} TABLE ${run}_shards AS
SELECT shard, pack_ratings(piece, var('max_bad_lines'), var('uses_times')) AS block
FROM ${source.ratings} pieces GROUP BY shard;

-- The one row names a file of every item's title, raters and votes, and whether it may be offered.
CREATE ${temporary} TABLE ${run}_catalogue AS
WITH
  counts AS (SELECT count_ratings(block) FROM ${run}_shards),
  mentions AS (
    SELECT item, CAST(NULL AS STRING) AS title, ratings, trend, false AS offered
    FROM counts UNION ALL
    SELECT item, title, 0L AS ratings, binary(NULL) AS trend, offered FROM ${source.items} titles)
SELECT set_aside(pack_catalogue(item, title, ratings, trend, offered,
  var('items_where'))) AS catalogue
FROM mentions;

${result} WITH
  tiles AS (
    SELECT cut_tiles(shard, block,
      tile_count(var('tiles'), vars('measure', 'top', 'min_co_raters')), catalogue, var('measure'))
    FROM ${run}_shards CROSS JOIN ${run}_catalogue),
-- The self-join and the lists are those of movie_similarity.hql.
  tile_pairs AS (
    SELECT tile_neighbours(a.block, b.block,
      vars('measure', 'top', 'min_score', 'min_co_raters', 'weight', 'shrink')) AS lists
    FROM tiles a JOIN tiles b ON a.shard = b.shard
    WHERE a.tile <= b.tile
    GROUP BY deal_pair(a.tile, b.tile)),
  lists AS (
    SELECT item, merge_lists(list) AS best
    FROM tile_pairs LATERAL VIEW explode(lists) per_tile AS item, list GROUP BY item),
-- The one row names a file of all the lists: those above, or else the saved ones that were named.
  packed AS (
    SELECT set_aside(pack_lists(item, best)) AS lists, sort_array(collect_set(measure)) AS measures,
      IF(var('lists') IS NULL, NULL, concat_ws('\n', collect_set(folder))) AS folders
    FROM ${source.lists} item_lists),
  model AS (
    SELECT lists, measures[0] AS measure, folders FROM packed
    WHERE require(size(measures) > 0 OR var('lists') IS NULL,
        concat('--lists ', var('lists'), ' gave no rows: check the table, and any --lists-where'))
      AND require(size(measures) < 2, concat('--lists mixes the measures ',
        concat_ws(' and ', measures), ': choose one set of lists with --lists-where'))),
-- An unknown user fails here, without waiting for the self-join.
  asked AS (
    SELECT check_users(block, var('user'), var('fill')) AS strangers
    FROM ${run}_shards WHERE var('user') IS NOT NULL),
-- A row is a user, with their recommendations packed.
  raters AS (
    SELECT list_offers(shard, block, catalogue, lists, measure, folders,
      var('uses_times'), var('count'), var('fill'), var('user'), strangers)
    FROM ${run}_shards CROSS JOIN ${run}_catalogue CROSS JOIN model CROSS JOIN asked),
  sorted AS (SELECT * FROM raters ${order_by} position, rater)
-- A row is (user, rank, title, score, because, item, because_items).
SELECT offer_rows(rater, offers) FROM sorted;
