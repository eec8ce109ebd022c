-- The movies that the most users rated, with their mean rating.
--
--   hive -f hql/most_popular_movie.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar items=data/movies.csv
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
  'popular',
  'ratings         chunks required, or a table of user item rating time',
  'items           files, or a table of listed_item title',
  'top             whole 1.. = 10',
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
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND plan_tiles(1);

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
-- Titles go to the tasks by a map-side join. In a LEFT JOIN they are the only side that can.
SET hive.auto.convert.join=true;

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

FROM (${comb.packing}) blocks
INSERT INTO ${comb.run}_rated
  SELECT count_ratings(packed.block)
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/1'
  SELECT ${comb.figures};

CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_result
  (rank INT, title STRING, ratings BIGINT, mean DOUBLE, item STRING)
${comb.result_storage};

WITH
-- A row is an item. Its total is a decimal, so the mean does not depend on the order of adding.
  totals AS (
    SELECT item, sum(ratings) AS ratings, sum(total) AS total
    FROM ${comb.run}_rated
    GROUP BY item),
  listed AS (${comb.titles_of_${comb.items_source}})
FROM (
  SELECT totals.*, listed.title, row_number() OVER (ORDER BY ratings DESC, totals.item) AS rank
  FROM totals
  LEFT JOIN listed ON totals.item = listed.item
) ranked
INSERT INTO ${comb.run}_result
  SELECT rank, coalesce(title, item), ratings, CAST(total AS DOUBLE) / ratings, item
  WHERE rank <= ${comb.top}
  ORDER BY rank
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/2'
  SELECT 'items without a title', IF(title IS NULL, 1, 0)
  WHERE ${comb.items_given};

DROP TABLE ${comb.run}_ratings;
DROP TABLE ${comb.run}_catalogue;
DROP TABLE ${comb.run}_rated;

-- shared finish {
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND plan_save();
${comb.save_rows};
${comb.save_settings};
SELECT * FROM ${comb.run}_result ${comb.unless_kept};
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND finish_job();
DROP TABLE ${comb.run}_result;
-- }
