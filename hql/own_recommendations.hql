-- The rows of recommend.hql for a table of your own, at any size, on Hive or Spark. More tiles
-- need less memory. If all the ratings fit one task, one line gives the same:
-- SELECT inline(recommend_items(customer, sku, stars, rated_at)) FROM reviews
--
--   hive -i hql/functions.hql -f hql/own_recommendations.hql \
--     --hivevar jar=udf/target/comb-udf.jar --hivevar table=reviews --hivevar user=customer \
--     --hivevar item=sku --hivevar rating=stars --hivevar time=rated_at --hivevar tiles=4
--
-- The rating and the time may each be NULL.

WITH
-- A row is some of the ratings of one shard of the users, and then all of them, with their times.
  pieces AS (SELECT deal_ratings(${user}, ${item}, ${rating}, ${time}) FROM ${table}),
  shards AS (
    SELECT shard, pack_ratings(piece, 0, true) AS block
    FROM (SELECT * FROM pieces CLUSTER BY shard) dealt GROUP BY shard),
-- The one row says how popular each item is, of all time and lately.
  items AS (SELECT pack_items(block) AS catalogue FROM shards),
-- The self-join and the lists are those of own_table.hql.
  tiles AS (SELECT cut_tiles(shard, block, ${tiles}, catalogue) FROM shards CROSS JOIN items),
  joined AS (
    SELECT a.tile, b.tile AS other_tile, a.block, b.block AS other_block
    FROM tiles a JOIN tiles b ON a.shard = b.shard
    WHERE a.tile <= b.tile
    CLUSTER BY tile, other_tile),
  tile_pairs AS (
    SELECT tile_neighbours(block, other_block, named_struct('measure', 'learned')) AS lists
    FROM joined GROUP BY tile, other_tile),
  lists AS (
    SELECT item, merge_lists(list) AS best
    FROM tile_pairs LATERAL VIEW explode(lists) per_tile AS item, list GROUP BY item),
-- The one row holds all the lists.
  model AS (SELECT pack_lists(item, best) AS lists FROM lists)
-- A row is (user, rank, item, score, because_items).
SELECT recommend_block(block, catalogue, lists, 10) FROM shards CROSS JOIN items CROSS JOIN model;
