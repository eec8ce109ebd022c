-- Every URL and e-mail address, with how often it occurs and the files that hold it.
--
--   hive -f hql/inverted_index.hql --hivevar jar=udf/target/comb-udf.jar --hivevar input=data/texts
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
  'index',
  'input    chunks required, or a table of file text line',
  'encoding text');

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

CREATE TEMPORARY FUNCTION count_links AS 'comb.hive.text.CountLinks';

-- shared texts {
-- A row is a few megabytes of whole lines.
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_input
STORED BY 'comb.hive.input.Chunks' LOCATION ${comb.input};

-- A row is such a chunk, or a row of the table that was given in place of files.
SET hivevar:comb.texts_of_files=${comb.run}_input;
-- Hive runs no task on an empty table. The chunks, though there are none, always get one.
SET hivevar:comb.texts_of_table=(
  SELECT file, line, text FROM (${comb.input_rows}) given
  UNION ALL
  SELECT file, position AS line, CAST(text AS STRING) AS text FROM ${comb.run}_input) texts;
SET hivevar:comb.texts=${comb.texts_of_${comb.input_source}};

-- A view or a filter may need these.
SET hive.cbo.enable=${comb.input_is_table};
SET hive.map.aggr=${comb.input_is_table};
-- }

CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_result
  (link STRING, kind STRING, count BIGINT, files ARRAY<STRING>)
${comb.result_storage};

WITH
-- A row is one link in one text. Those without a link count the lines.
  found AS (SELECT count_links(file, text) FROM ${comb.texts})
FROM (
  SELECT link, kind, sum(occurrences) AS occurrences, sort_array(collect_set(file)) AS files
  FROM found
  GROUP BY link, kind
  ORDER BY link, kind
) links
INSERT INTO ${comb.run}_result
  SELECT link, kind, occurrences, files
  WHERE link IS NOT NULL
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/1'
  SELECT 'lines read', occurrences
  WHERE link IS NULL;

DROP TABLE ${comb.run}_input;

-- shared finish {
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND plan_save();
${comb.save_rows};
${comb.save_settings};
SELECT * FROM ${comb.run}_result ${comb.unless_kept};
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND finish_job();
DROP TABLE ${comb.run}_result;
-- }
