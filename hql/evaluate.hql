-- How good the recommendations of recommend.hql are, beside the bestsellers of all time and of
-- late. The latest ratings or a random fifth are held out, and each method tries to find the liked
-- ones among them. docs/scripts.md explains the variables.
--
--   hive -f hql/evaluate.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar seed=1
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';

${declare}(
  let('job', 'evaluate'), var('count', 10, 1), var('fill', false), var('liked', double(NULL)),
  var('seed', int(NULL)), var('test_from', NULL), var('ignore_times', false),
  let('needs_times', var('seed') IS NULL OR var('test_from') IS NOT NULL),
  let('uses_times', NOT var('ignore_times')),
  offers_in(var('offers', NULL), var('offers_where', NULL)),
  var('measure', 'learned', array('blend', 'jaccard', 'overlap-cosine', 'learned')),
  var('top', IF(var('measure') = 'learned', 500, 15), 1),
  var('min_score', CASE var('measure') WHEN 'learned' THEN NULL WHEN 'blend' THEN 0.4 ELSE 0 END),
  var('min_co_raters', 1, 1), var('shrink', 50.0, 0), var('weight', 0.5, 0, 1),
  var('tiles', int(NULL), 1, 1000), let('takes_events', var('measure') <> 'blend'));

-- A row is some of the ratings of one shard of the users, packed.
CREATE ${temporary} EXTERNAL TABLE ${run}_ratings (shard INT, piece BINARY)
STORED BY 'comb.hive.RatingPieces'
TBLPROPERTIES ('variable' = 'ratings', 'events' = '${takes_events}', 'times' = '${needs_times}');

CREATE ${temporary} EXTERNAL TABLE ${run}_items (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');

-- A row is a shard: the block that is kept, and the one that is held out.
CREATE ${temporary} TABLE ${run}_shards AS
WITH halves AS (
  SELECT shard, hold_out(piece, var('max_bad_lines'), var('seed'), var('test_from')) AS cut
  FROM ${source.ratings} pieces GROUP BY shard)
SELECT shard, cut.block, cut.held_out FROM halves;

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

-- The one row names a file of each user's first offers, if a table of them was given. There are at
-- least ten, so that a mix of several sets shows by its repeats.
CREATE ${temporary} TABLE ${run}_rival AS
WITH ranked AS (
  SELECT `user`, saved_list(item, -rank, 0, greatest(10, var('count'))) AS best
  FROM ${source.offers} offered
  WHERE require(`user` IS NOT NULL AND item IS NOT NULL AND rank IS NOT NULL,
    'a row of --offers lacks its user, item or rank: leave it out with --offers-where')
  GROUP BY `user`)
SELECT IF(var('offers') IS NOT NULL AND require(count(*) > 0,
    '--offers gave no rows: check the table, and any --offers-where'),
  set_aside(pack_lists(`user`, best)), NULL) AS offers
FROM ranked;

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
-- The one row names a file of all the lists.
  model AS (SELECT set_aside(pack_lists(item, best)) AS lists FROM lists),
  bar AS (SELECT coalesce(var('liked'), liked_from(block)) AS liked FROM ${run}_shards),
-- A row is how a method fared in one shard, or an item that it has shown.
  trials AS (
    SELECT try_recommendations(block, held_out, catalogue, lists, var('measure'), string(NULL),
      var('uses_times'), var('count'), var('fill'), liked, offers)
    FROM ${run}_shards CROSS JOIN ${run}_catalogue CROSS JOIN ${run}_rival
      CROSS JOIN model CROSS JOIN bar
    WHERE note(concat('a hit is a held-out ',
      coalesce(concat('rating of at least ', liked), 'item'), ' in a list of ', var('count')))),
-- A row is a method. Its gains are decimals, so their sums do not depend on the order of adding.
  methods AS (
    SELECT
      method, sum(users) AS users, sum(hits) AS hits, max(items) AS items,
      sum(users_with_hit) / sum(users) AS hit_rate,
      CAST(sum(gains) AS DOUBLE) / sum(users) AS ndcg,
      CAST(sum(squared_gains) AS DOUBLE) / sum(users) AS squared_ndcg,
      count(DISTINCT shown) / max(items) AS coverage
    FROM trials GROUP BY method),
  judged AS (
    SELECT methods.*,
      interval_of('share', hit_rate, users) AS hit_rates,
      interval_of('mean', ndcg, users, squared_ndcg) AS ndcgs,
      interval_of('share', coverage, items) AS coverages
    FROM methods
    WHERE note(concat(format_number(users, 0), ' users were judged'))
      AND require(users >= 20, concat('only ', users, ' users have both a rating that is kept and ',
        'a liked one that is held out, and a verdict needs 20: give more ratings, a lower --liked',
        IF(var('fill'), '', ', --fill to judge new users'),
        IF(var('needs_times'), ', a --test-from among the times, or only a --seed', '')))
      AND require(items > 0, 'no rating is kept to learn from: give a later --test-from')
    ORDER BY method)
SELECT
  array(var('measure'), 'popularity', 'recent', var('offers'))[method] AS method,
  hit_rate, hit_rates.low AS hit_rate_low, hit_rates.high AS hit_rate_high,
  ndcg, ndcgs.low AS ndcg_low, ndcgs.high AS ndcg_high,
  coverage, coverages.low AS coverage_low, coverages.high AS coverage_high,
  hits, users
FROM judged;
