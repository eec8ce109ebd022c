-- The lines that hold each of many patterns, grouped by pattern, from one pass over the files.
--
--   hive -f hql/grep.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar input=data/texts --hivevar pattern=owl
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
  'grep',
  'input       chunks required, or a table of file text line',
  'pattern     list required',
  'ignore_case flag',
  'whole_words flag',
  'regex       flag',
  'count       flag',
  'highlight   flag',
  'encoding    text');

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

CREATE TEMPORARY FUNCTION grep_chunks AS 'comb.hive.text.GrepChunks';
CREATE TEMPORARY FUNCTION unpack_matches AS 'comb.hive.text.UnpackMatches';
CREATE TEMPORARY FUNCTION grep_rows AS 'comb.hive.text.GrepRows';
CREATE TEMPORARY FUNCTION grep_counts AS 'comb.hive.text.GrepCounts';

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

-- HiveQL has no IF for statements, so each value of count has its columns and query in a variable.
SET hivevar:comb.columns_false=pattern STRING, file STRING, line BIGINT, text STRING;
SET hivevar:comb.lines_of_files=WITH
-- A row is one pattern's matches in a chunk, or else a chunk's count of lines.
  found AS (
    SELECT grep_chunks(
      file, position, text, ${comb.encoding} IS NULL, ${comb.highlight},
      ${comb.pattern}, ${comb.ignore_case}, ${comb.whole_words}, ${comb.regex})
    FROM ${comb.run}_input)
-- No task knows how many lines lie above its split. Matches count 0, so they precede their own chunk.
FROM (
  SELECT
    place, pattern, file, matches, line_count,
    sum(line_count) OVER (
      PARTITION BY file ORDER BY position, line_count ROWS UNBOUNDED PRECEDING) AS lines_above
  FROM found
  ORDER BY place, file, lines_above
) sorted
INSERT INTO ${comb.run}_result
  SELECT unpack_matches(pattern, file, lines_above, matches)
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/1'
  SELECT 'lines read', line_count
  WHERE place IS NULL;
SET hivevar:comb.lines_of_table=WITH
-- A row is a match, or else a task's count of lines.
  found AS (
    SELECT grep_rows(
      file, line, text, ${comb.highlight},
      ${comb.pattern}, ${comb.ignore_case}, ${comb.whole_words}, ${comb.regex})
    FROM ${comb.texts})
-- Rows have no order of their own, and several may share a name and a number.
FROM (SELECT * FROM found ORDER BY place, file, line, text) sorted
INSERT INTO ${comb.run}_result
  SELECT pattern, file, line, text
  WHERE place IS NOT NULL
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/1'
  SELECT 'lines read', line_count
  WHERE place IS NULL;
SET hivevar:comb.query_false=${comb.lines_of_${comb.input_source}};

SET hivevar:comb.columns_true=pattern STRING, count BIGINT;
SET hivevar:comb.query_true=WITH
-- A row is what one task found of one pattern.
  found AS (
    SELECT grep_counts(
      file, text, ${comb.encoding} IS NULL AND '${comb.input_source}' = 'files',
      ${comb.pattern}, ${comb.ignore_case}, ${comb.whole_words}, ${comb.regex})
    FROM ${comb.texts})
FROM (
  SELECT place, pattern, sum(matches) AS matches, sum(line_count) AS line_count
  FROM found
  GROUP BY place, pattern
  ORDER BY place, pattern
) totals
INSERT INTO ${comb.run}_result
  SELECT pattern, matches
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/1'
  SELECT 'lines read', line_count
  WHERE place = 0;

CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_result (${comb.columns_${comb.count}})
${comb.result_storage};

${comb.query_${comb.count}};

DROP TABLE ${comb.run}_input;

-- shared finish {
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND plan_save();
${comb.save_rows};
${comb.save_settings};
SELECT * FROM ${comb.run}_result ${comb.unless_kept};
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND finish_job();
DROP TABLE ${comb.run}_result;
-- }
