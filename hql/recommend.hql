-- For each user, the best items that they have not rated. Each item that they did rate votes for its
-- neighbours, which are found as in movie_similarity.hql.
--
--   hive -f hql/recommend.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar items=data/movies.csv --hivevar user=1
--
-- The variables are those that start_job declares below; docs/scripts.md explains them.

-- shared start {
ADD JAR ${jar};
-- Steps that run in the session itself are macros, whose bodies Hive compiles once, printing nothing.
CREATE TEMPORARY FUNCTION start_job AS 'comb.hive.script.StartJob';
CREATE TEMPORARY FUNCTION plan_save AS 'comb.hive.script.PlanSave';
CREATE TEMPORARY FUNCTION finish_job AS 'comb.hive.script.FinishJob';
SET hive.execution.engine=tez;
-- Those steps read back what queries have written.
SET hive.exec.compress.output=false;
-- }
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND start_job(
  'recommend',
  'ratings         chunks required, or a table of user item rating time',
  'items           files, or a table of listed_item title',
  'user            list',
  'count           whole 1.. = 10',
  'measure         choice blend|jaccard|overlap-cosine = overlap-cosine',
  'top             whole 1.. = 15',
  'min_score       number = 0.4 if measure is blend else 0',
  'min_co_raters   whole 1.. = 1',
  'weight          number 0..1 = 0.5',
  'shrink          number 0.. = 50',
  'tiles           whole 1..1000',
  'max_bad_lines   whole 0.. = 0',
  'delimiter       text',
  'columns         text',
  'items_delimiter text',
  'items_columns   text');

-- shared opening {
CREATE TEMPORARY FUNCTION pack_rows AS 'comb.hive.ratings.PackRows';
CREATE TEMPORARY FUNCTION plan_tiles AS 'comb.hive.script.PlanTiles';

-- HiveQL has no IF for statements, so what differs between files and a table stands in variables.
-- Of files, a row is a few megabytes of ratings, or a whole catalogue.
SET hivevar:comb.ratings_in_files=STORED BY 'comb.hive.input.Chunks' LOCATION ${comb.ratings};
SET hivevar:comb.items_in_files=STORED BY 'comb.hive.input.Chunks' LOCATION ${comb.items};
SET hivevar:comb.ratings_in_table=(block BINARY, tally BINARY) ${comb.storage} '${comb.scratch}/ratings';
SET hivevar:comb.items_in_table=(item STRING, title STRING) ${comb.storage} '${comb.scratch}/catalogue';
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_ratings ${comb.ratings_in_${comb.ratings_source}};
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_catalogue ${comb.items_in_${comb.items_source}};

-- A table is read once, here, under the settings of the session: a view may need the planner.
SET hivevar:comb.copy_files=${comb.nothing};
SET hivevar:comb.copy_table=FROM (
    SELECT pack_rows(${comb.ratings_table}, `user`, item, `time`, rating) FROM (${comb.ratings_rows}) given
  ) packed
  INSERT INTO ${comb.run}_ratings SELECT block, tally
  INSERT OVERWRITE DIRECTORY '${comb.scratch}/count' SELECT row_count WHERE row_count IS NOT NULL;
${comb.copy_${comb.ratings_source}};
SET hivevar:comb.copy_table=INSERT INTO ${comb.run}_catalogue ${comb.items_rows};
${comb.copy_${comb.items_source}};
-- }
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND plan_tiles(${comb.tiles});

-- shared settings {
SET mapreduce.job.reduces=${comb.reducers};
-- Rows here are few and megabytes large: batches of 1,024 and map-side hashing only hold more of them.
SET hive.vectorized.execution.enabled=false;
SET hive.map.aggr=false;
-- The plan is fixed, and statistics that take a block for a 100-byte row would mislead the planner.
SET hive.cbo.enable=false;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
SET hive.stats.fetch.column.stats=false;
-- In a small container, Hive 3's default map join spills even a tiny table. Hive 4 has it off.
SET hive.mapjoin.hybridgrace.hashtable=false;
-- The result is one sorted, plain file, which is then read back without a task.
SET hive.strict.checks.orderby.no.limit=false;
SET hive.remove.orderby.in.subquery=false;
SET hive.merge.tezfiles=false;
SET hive.fetch.task.conversion=minimal;
SET hive.resultset.use.unique.column.names=false;
-- }

-- shared ratings {
CREATE TEMPORARY FUNCTION parse_ratings AS 'comb.hive.ratings.ParseRatings';
CREATE TEMPORARY FUNCTION deal_ratings AS 'comb.hive.ratings.DealRatings';
CREATE TEMPORARY FUNCTION pack_ratings AS 'comb.hive.ratings.PackRatings';
CREATE TEMPORARY FUNCTION check_lines AS 'comb.hive.ratings.CheckLines';
CREATE TEMPORARY FUNCTION count_ratings AS 'comb.hive.ratings.CountRatings';
CREATE TEMPORARY FUNCTION parse_catalogue AS 'comb.hive.ratings.ParseCatalogue';
CREATE TEMPORARY FUNCTION check_titles AS 'comb.hive.ratings.CheckTitles';

-- A row is a piece of a block, or else a task's tally of lines, which has no tile.
SET hivevar:comb.pieces_of_files=SELECT parse_ratings(
    file, position, head, text,
    ${comb.tiles}, ${comb.shards}, ${comb.delimiter}, ${comb.columns}, ${comb.events})
  FROM ${comb.run}_ratings;
SET hivevar:comb.pieces_of_table=SELECT deal_ratings(block, tally, ${comb.tiles}, ${comb.shards})
  FROM ${comb.run}_ratings;

-- A row is all the ratings that one shard of the users gave to one tile of the items.
SET hivevar:comb.packing=SELECT
    tile, shard, pack_ratings(piece) AS packed, check_lines(tally, ${comb.max_bad_lines}) AS checked
  FROM (${comb.pieces_of_${comb.ratings_source}}) pieces
  GROUP BY tile, shard;
SET hivevar:comb.figures='lines read', checked.total, 'bad lines let pass', checked.bad,
  'repeats dropped', packed.repeats, 'events without a rating', IF(checked.events > 0, checked.events, NULL);

-- A row is an item's ratings in some of the blocks.
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_rated
  (item STRING, ratings BIGINT, total DECIMAL(28, 6))
${comb.storage} '${comb.scratch}/rated';

-- A row is an item that has a title.
SET hivevar:comb.titles_of_files=SELECT
    parse_catalogue(file, text, ${comb.items_delimiter}, ${comb.items_columns})
  FROM ${comb.run}_catalogue;
SET hivevar:comb.titles_of_table=SELECT check_titles(${comb.items_table}, item, title)
  FROM (SELECT item, title FROM ${comb.run}_catalogue DISTRIBUTE BY item) together;
-- }

-- shared blocks {
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_blocks (tile INT, shard INT, block BINARY)
${comb.storage} '${comb.scratch}/blocks';
-- }

CREATE TEMPORARY FUNCTION check_users AS 'comb.hive.recommend.CheckUsers';

-- An unknown user fails here, before the expensive work.
FROM (${comb.packing}) blocks
INSERT INTO ${comb.run}_blocks
  SELECT tile, shard, packed.block
  WHERE tile IS NOT NULL
INSERT INTO ${comb.run}_rated
  SELECT count_ratings(packed.block)
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/1'
  SELECT ${comb.figures}
INSERT OVERWRITE DIRECTORY '${comb.scratch}/users'
  SELECT check_users(packed.block, ${comb.user})
  WHERE ${comb.user} IS NOT NULL;

-- Every item's list is needed.
SET hivevar:comb.movie=NULL;

-- shared items {
CREATE TEMPORARY FUNCTION choose_items AS 'comb.hive.ratings.ChooseItems';
CREATE TEMPORARY FUNCTION tile_neighbours AS 'comb.hive.similarity.TileNeighbours';
CREATE TEMPORARY FUNCTION merge_neighbours AS 'comb.hive.similarity.MergeNeighbours';

-- A row is an item that is rated or listed. position orders the lists, and is NULL if one is not shown.
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_items
  (item STRING, title STRING, ratings BIGINT, position INT)
${comb.storage} '${comb.scratch}/items';

-- An unknown movie fails here, before the expensive work. To know that, one task must see every item.
SET mapreduce.job.reduces=1;
WITH
  listed AS (${comb.titles_of_${comb.items_source}}),
  mentions AS (
    SELECT item, CAST(NULL AS STRING) AS title, ratings FROM ${comb.run}_rated
    UNION ALL
    SELECT item, title, 0L AS ratings FROM listed),
  items AS (
    SELECT item, max(title) AS title, sum(ratings) AS ratings
    FROM mentions
    GROUP BY item)
FROM (SELECT choose_items(item, title, ratings, ${comb.movie}) FROM items) chosen
INSERT INTO ${comb.run}_items
  SELECT item, coalesce(title, item), ratings, position
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/2'
  SELECT 'items without a title', IF(title IS NULL, 1, 0)
  WHERE ${comb.items_given};
SET mapreduce.job.reduces=${comb.reducers};
-- }

CREATE TEMPORARY FUNCTION pack_lists AS 'comb.hive.recommend.PackLists';
CREATE TEMPORARY FUNCTION recommend_items AS 'comb.hive.recommend.RecommendItems';

CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_result (
  `user` STRING, rank INT, title STRING, score DOUBLE, because ARRAY<STRING>, item STRING)
${comb.result_storage};

-- shared lists {
WITH
-- The self-join. A row is a pair of tiles, with the best neighbours that each item has in the other.
  tile_pairs AS (
    SELECT tile_neighbours(
      a.block, IF(a.tile = b.tile, NULL, b.block),
      ${comb.top}, ${comb.min_score}, ${comb.min_co_raters},
      ${comb.measure}, ${comb.weight}, ${comb.shrink}) AS lists
    FROM ${comb.run}_blocks a
    JOIN ${comb.run}_blocks b ON a.shard = b.shard
    WHERE a.tile <= b.tile
    GROUP BY a.tile, b.tile),
  tile_lists AS (SELECT explode(lists) AS (item, neighbours) FROM tile_pairs),
-- A row is an item's neighbours in one tile, or what else is known of an item that is shown.
  parts AS (
    SELECT
      item, neighbours,
      CAST(NULL AS STRING) AS title, CAST(NULL AS BIGINT) AS ratings, CAST(NULL AS INT) AS position
    FROM tile_lists
    UNION ALL
    SELECT item, CAST(NULL AS BINARY) AS neighbours, title, ratings, position
    FROM ${comb.run}_items
    WHERE position IS NOT NULL),
-- A row is an item that is shown, with its final list.
  lists AS (
    SELECT
      item, merge_neighbours(neighbours) AS neighbours,
      max(title) AS title, max(ratings) AS ratings, max(position) AS position
    FROM parts
    GROUP BY item
    HAVING max(position) IS NOT NULL),
-- }
-- shared copies {
-- A row holds many items' lists, and each shard of the users gets a copy.
  packs AS (SELECT pack_lists(item, title, ratings, neighbours.item, neighbours.score) FROM lists),
  copies AS (
    SELECT shard, pack
    FROM packs
    LATERAL VIEW posexplode(split(space(${comb.shards} - 1), ' ')) shards AS shard, nothing),
-- }
-- A row is a shard, with all its blocks and all the lists.
  shards AS (
    SELECT collect_list(block) AS blocks, collect_list(pack) AS packs
    FROM (
      SELECT shard, block, CAST(NULL AS BINARY) AS pack FROM ${comb.run}_blocks
      UNION ALL
      SELECT shard, CAST(NULL AS BINARY) AS block, pack FROM copies
    ) pieces
    GROUP BY shard),
-- A row is a user, with their recommendations.
  raters AS (SELECT recommend_items(blocks, packs, ${comb.count}, ${comb.user}) FROM shards)
FROM (SELECT position, rater, items FROM raters ORDER BY position, rater) sorted
INSERT INTO ${comb.run}_result
  SELECT inline(items)
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/3'
  SELECT 'users whose items have no unrated neighbour', 1
  WHERE size(items) = 0;

DROP TABLE ${comb.run}_ratings;
DROP TABLE ${comb.run}_catalogue;
DROP TABLE ${comb.run}_rated;
DROP TABLE ${comb.run}_blocks;
DROP TABLE ${comb.run}_items;

-- shared finish {
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND plan_save();
${comb.save_rows};
${comb.save_settings};
SELECT * FROM ${comb.run}_result ${comb.unless_kept};
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND finish_job();
DROP TABLE ${comb.run}_result;
-- }
