-- How good the recommendations of recommend.hql are, beside the most rated items. A random fifth of
-- the ratings is held out, and each method tries to find the liked ones among them.
-- docs/scripts.md explains the variables.
--
--   hive -f hql/evaluate.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar seed=1
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.job.EvaluateJob';

-- A row is some of the ratings of one shard of the users, packed.
CREATE ${temporary} EXTERNAL TABLE ${run}_ratings (shard INT, piece BINARY)
STORED BY 'comb.hive.RatingPieces' TBLPROPERTIES ('variable' = 'ratings');

CREATE ${temporary} EXTERNAL TABLE ${run}_items (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');

-- A row is a shard: the block that is kept, and the one that is held out. Repeats are dropped
-- before the cut, so no held-out rating has a twin among those that are kept.
CREATE ${temporary} TABLE ${run}_shards AS
WITH whole AS (
  SELECT shard, pack_ratings(piece, var('max_bad_lines')) AS block
  FROM ${source.ratings} pieces GROUP BY shard)
SELECT hold_out(shard, block, var('seed')) FROM whole;

-- A row is an item that is rated.
CREATE ${temporary} TABLE ${run}_rated AS
WITH counts AS (SELECT count_ratings(block) FROM ${run}_shards)
SELECT counts.item, title_of(counts.item, max(title)) AS title, sum(ratings) AS ratings
FROM counts LEFT JOIN ${source.items} titles ON counts.item = titles.item GROUP BY counts.item;

WITH
  tiles AS (SELECT cut_tiles(shard, block, var('tiles')) FROM ${run}_shards),
-- The self-join and the lists are those of movie_similarity.hql.
  tile_pairs AS (
    SELECT tile_neighbours(a.block, b.block,
      vars('measure', 'top', 'min_score', 'min_co_raters', 'weight', 'shrink')) AS lists
    FROM tiles a JOIN tiles b ON a.shard = b.shard
    WHERE a.tile <= b.tile
    GROUP BY a.tile, b.tile),
  lists AS (
    SELECT item, merge_neighbours(list) AS best
    FROM tile_pairs LATERAL VIEW explode(lists) per_tile AS item, list GROUP BY item),
-- The one row holds all the lists.
  model AS (
    SELECT pack_lists(rated.item, title, ratings, best.similar_item, best.score) AS lists
    FROM ${run}_rated rated LEFT JOIN lists ON rated.item = lists.item),
-- By default a rating is liked within a fifth of the highest: from 4 of 5, or 8 of 10.
  bar AS (
    SELECT coalesce(var('liked'), round(max(highest) - abs(max(highest)) / 5, 6)) AS liked
    FROM ${run}_shards),
-- A row is how a method fared in one shard.
  trials AS (
    SELECT try_recommendations(block, held_out, lists, var('count'), liked)
    FROM ${run}_shards CROSS JOIN model CROSS JOIN bar
    WHERE note(concat(
      'a hit is a held-out rating of at least ', liked, ' in a list of ', var('count')))),
-- A row is a method. Its gains are decimals, so their sums do not depend on the order of adding.
  methods AS (
    SELECT
      is_popularity, sum(users) AS users, sum(hits) AS hits, max(items) AS items,
      sum(users_with_hit) / sum(users) AS hit_rate,
      CAST(sum(gains) AS DOUBLE) / sum(users) AS ndcg,
      CAST(sum(squared_gains) AS DOUBLE) / sum(users) AS squared_ndcg,
      count_shown(shown) / max(items) AS coverage
    FROM trials GROUP BY is_popularity),
  judged AS (
    SELECT methods.*,
      interval_of('share', hit_rate, users) AS hit_rates,
      interval_of('mean', ndcg, users, squared_ndcg) AS ndcgs,
      interval_of('share', coverage, items) AS coverages
    FROM methods
    WHERE require(users > 0, concat(
      'no user has both a rating that is kept and a liked one that is held out: ',
      'give more ratings, or a lower --liked'))
    ORDER BY is_popularity)
SELECT
  IF(is_popularity, 'popularity', var('measure')) AS method,
  hit_rate, hit_rates.low AS hit_rate_low, hit_rates.high AS hit_rate_high,
  ndcg, ndcgs.low AS ndcg_low, ndcgs.high AS ndcg_high,
  coverage, coverages.low AS coverage_low, coverages.high AS coverage_high,
  hits, users
FROM judged;
