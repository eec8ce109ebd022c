-- One pair of movies: how their co-raters rated them, their score, and why the second is or is not in
-- the list that movie_similarity.hql gives the first.
--
--   hive -f hql/explain.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar items=data/movies.csv --hivevar movie_encoded=1,2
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
  'explain',
  'ratings         chunks required, or a table of user item rating time',
  'items           files, or a table of listed_item title',
  'movie           list required',
  'measure         choice blend|jaccard|overlap-cosine = blend',
  'top             whole 1.. = 15',
  'min_score       number = 0.4 if measure is blend else 0',
  'min_co_raters   whole 1.. = 8',
  'weight          number 0..1 = 0.5',
  'shrink          number 0.. = 0',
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

FROM (${comb.packing}) blocks
INSERT INTO ${comb.run}_blocks
  SELECT tile, shard, packed.block
  WHERE tile IS NOT NULL
INSERT INTO ${comb.run}_rated
  SELECT count_ratings(packed.block)
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/1'
  SELECT ${comb.figures};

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

CREATE TEMPORARY FUNCTION require AS 'comb.hive.script.Require';
CREATE TEMPORARY FUNCTION recall AS 'comb.hive.script.Recall';
CREATE TEMPORARY FUNCTION ratings_of AS 'comb.hive.ratings.RatingsOf';
CREATE TEMPORARY FUNCTION pair_similarity AS 'comb.hive.similarity.PairSimilarity';
CREATE TEMPORARY FUNCTION overlap_score AS 'comb.hive.similarity.OverlapScore';
CREATE TEMPORARY FUNCTION interval_of AS 'comb.hive.recommend.IntervalOf';

-- The two ids become constants. In hexadecimal, no character of theirs can end a line.
FROM (
  SELECT
    max(IF(position = 0, item, NULL)) AS item, max(IF(position = 1, item, NULL)) AS other_item,
    count(*) AS found, concat_ws(', ', sort_array(collect_list(concat(title, ' (id ', item, ')')))) AS names
  FROM ${comb.run}_items
  WHERE position IS NOT NULL
) chosen
INSERT OVERWRITE DIRECTORY '${comb.scratch}/item'
  SELECT hex(item)
  WHERE require(found = 2 AND other_item IS NOT NULL, concat(
    'explain needs two items, but -m found ', names, ': give -m twice, with an id for a title that is shared'))
INSERT OVERWRITE DIRECTORY '${comb.scratch}/other_item'
  SELECT hex(other_item);
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND recall('item') AND recall('other_item');
SET hivevar:comb.item=decode(unhex(${comb.item}), 'UTF-8');
SET hivevar:comb.other_item=decode(unhex(${comb.other_item}), 'UTF-8');

-- The one row is the pair.
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_pair (
  item STRING, other_item STRING, blend DOUBLE, correlation DOUBLE, cosine DOUBLE, co_raters BIGINT,
  grid ARRAY<STRUCT<rating: DOUBLE, similar_rating: DOUBLE, users: BIGINT>>)
${comb.storage} '${comb.scratch}/pair';

-- These rows are small, and without this Hive 3 cannot collect structs.
SET hive.map.aggr=true;
WITH
  ratings AS (SELECT ratings_of(block, array(${comb.item}, ${comb.other_item})) FROM ${comb.run}_blocks),
-- A row is a user who rated both.
  co_ratings AS (
    SELECT max(IF(item = ${comb.item}, rating, NULL)) AS x, max(IF(item = ${comb.item}, NULL, rating)) AS y
    FROM ratings
    GROUP BY rater
    HAVING count(*) = 2),
  counted AS (SELECT x, y, count(*) OVER (PARTITION BY x, y) AS users FROM co_ratings),
  measured AS (
    SELECT
      pair_similarity(x, y, ${comb.weight}, ${comb.shrink}) AS blend,
      sort_array(collect_set(named_struct('rating', x, 'similar_rating', y, 'users', users))) AS grid
    FROM counted)
INSERT INTO ${comb.run}_pair
  SELECT
    ${comb.item}, ${comb.other_item}, blend.score,
    IF(${comb.events}, NULL, blend.correlation), IF(${comb.events}, NULL, blend.cosine),
    coalesce(blend.co_raters, 0L), grid
  FROM measured;
SET hive.map.aggr=false;

CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_result (
  title STRING, similar_title STRING, score DOUBLE,
  correlation DOUBLE, correlation_low DOUBLE, correlation_high DOUBLE, cosine DOUBLE,
  co_raters BIGINT, rank INT, reason STRING,
  grid ARRAY<STRUCT<rating: DOUBLE, similar_rating: DOUBLE, users: BIGINT>>,
  item STRING, similar_item STRING)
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
-- The one row is the list of the first item.
  own_list AS (
    SELECT
      lists.item, title, ratings,
      max(IF(similar_item = ${comb.other_item}, rank, NULL)) AS rank, min(score) AS lowest
    FROM lists
    LATERAL VIEW OUTER inline(neighbours) neighbour
      AS rank, similar_item, score, correlation, cosine, co_raters
    WHERE position = 0
    GROUP BY lists.item, title, ratings),
  facts AS (
    SELECT
      own_list.*, other.item AS similar_item, other.title AS similar_title,
      correlation, cosine, co_raters, grid,
      coalesce(
        overlap_score(${comb.measure}, co_raters, own_list.ratings, other.ratings, ${comb.shrink}),
        blend) AS score
    FROM ${comb.run}_pair pair
    JOIN own_list ON pair.item = own_list.item
    JOIN ${comb.run}_items other ON pair.other_item = other.item),
  bounded AS (SELECT facts.*, interval_of('correlation', correlation, co_raters) AS bounds FROM facts)
INSERT INTO ${comb.run}_result
  SELECT
    title, similar_title, score, correlation, bounds.low, bounds.high, cosine, co_raters, rank,
    CASE
      WHEN rank IS NOT NULL THEN concat(
        'it has enough co-raters, a high enough score, and place ', rank, ' of the ', ${comb.top}, ' (--top)')
      WHEN co_raters = 0 THEN 'nobody rated both'
      WHEN co_raters < ${comb.min_co_raters} THEN concat(
        'they have only ', co_raters, ' of the ', ${comb.min_co_raters}, ' co-raters that --min-co-raters asks for')
      WHEN score < ${comb.min_score} THEN concat('their score is below ', ${comb.min_score}, ' (--min-score)')
      WHEN score = lowest THEN concat(
        'it ties for the last of the ', ${comb.top}, ' places (--top), and loses on co-raters or on its id')
      ELSE concat(
        'the list is full (--top ', ${comb.top}, ') and its lowest score is ', format_number(lowest, 4))
    END,
    grid, item, similar_item
  FROM bounded;

DROP TABLE ${comb.run}_ratings;
DROP TABLE ${comb.run}_catalogue;
DROP TABLE ${comb.run}_rated;
DROP TABLE ${comb.run}_blocks;
DROP TABLE ${comb.run}_items;
DROP TABLE ${comb.run}_pair;

-- shared finish {
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND plan_save();
${comb.save_rows};
${comb.save_settings};
SELECT * FROM ${comb.run}_result ${comb.unless_kept};
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND finish_job();
DROP TABLE ${comb.run}_result;
-- }
