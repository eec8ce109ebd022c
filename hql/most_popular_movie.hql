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
CREATE TEMPORARY FUNCTION finish_job AS 'comb.hive.script.FinishJob';
-- }
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND start_job(
  'ratings         chunks required',
  'items           files',
  'top             whole 1.. = 10',
  'max_bad_lines   whole 0.. = 0',
  'delimiter       text',
  'columns         text',
  'items_delimiter text',
  'items_columns   text');

CREATE TEMPORARY FUNCTION plan_tiles AS 'comb.hive.script.PlanTiles';
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND plan_tiles(${comb.ratings_lines}, 1);

-- shared settings {
SET hive.execution.engine=tez;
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
SET hive.exec.compress.output=false;
SET hive.fetch.task.conversion=minimal;
SET hive.resultset.use.unique.column.names=false;
-- }
-- Titles go to the tasks by a map-side join. In a LEFT JOIN they are the only side that can.
SET hive.auto.convert.join=true;

-- shared ratings {
CREATE TEMPORARY FUNCTION parse_ratings AS 'comb.hive.ratings.ParseRatings';
CREATE TEMPORARY FUNCTION pack_ratings AS 'comb.hive.ratings.PackRatings';
CREATE TEMPORARY FUNCTION count_ratings AS 'comb.hive.ratings.CountRatings';
CREATE TEMPORARY FUNCTION check_lines AS 'comb.hive.ratings.CheckLines';
CREATE TEMPORARY FUNCTION parse_catalogue AS 'comb.hive.ratings.ParseCatalogue';

-- A row is a few megabytes of whole lines.
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_ratings
STORED BY 'comb.hive.input.Chunks' LOCATION ${comb.ratings};

-- A row is a whole file.
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_catalogue
STORED BY 'comb.hive.input.Chunks' LOCATION ${comb.items};

-- A row is all the ratings that one shard of the users gave to one tile of the items.
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_blocks (tile INT, shard INT, block BINARY)
${comb.storage} '${comb.scratch}/blocks';

-- A row is an item's ratings in one shard.
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_rated
  (item STRING, ratings BIGINT, total DECIMAL(28, 6))
${comb.storage} '${comb.scratch}/rated';

WITH
-- A row is a piece of a block, or else a task's tally of lines, which has no tile.
  pieces AS (
    SELECT parse_ratings(
      file, position, head, text, ${comb.tiles}, ${comb.shards}, ${comb.delimiter}, ${comb.columns})
    FROM ${comb.run}_ratings)
FROM (
  SELECT tile, shard, pack_ratings(piece) AS packed, check_lines(tally, ${comb.max_bad_lines}) AS checked
  FROM pieces
  GROUP BY tile, shard
) blocks
INSERT INTO ${comb.run}_blocks
  SELECT tile, shard, packed.block
  WHERE tile IS NOT NULL
INSERT INTO ${comb.run}_rated
  SELECT count_ratings(packed.block)
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/1'
  SELECT 'lines read', checked.total, 'bad lines let pass', checked.bad, 'repeats dropped', packed.repeats;
-- }

CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_result
  (rank INT, title STRING, ratings BIGINT, mean DOUBLE, item STRING)
${comb.result_storage};

WITH
-- A row is an item. Its total is a decimal, so the mean does not depend on the order of adding.
  totals AS (
    SELECT item, sum(ratings) AS ratings, sum(total) AS total
    FROM ${comb.run}_rated
    GROUP BY item),
  listed AS (
    SELECT parse_catalogue(file, text, ${comb.items_delimiter}, ${comb.items_columns})
    FROM ${comb.run}_catalogue)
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
  WHERE ${comb.items_files} > 0;

DROP TABLE ${comb.run}_ratings;
DROP TABLE ${comb.run}_catalogue;
DROP TABLE ${comb.run}_blocks;
DROP TABLE ${comb.run}_rated;

-- shared finish {
SELECT * FROM ${comb.run}_result ${comb.unless_kept};
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND finish_job();
DROP TABLE ${comb.run}_result;
-- }
