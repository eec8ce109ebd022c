-- Words grouped by their sorted letters, which solves jumble puzzles.
--
--   hive -f hql/anagrams.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar input=data/words.txt --hivevar solve=NETSIL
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
  'jumble',
  'input     files required',
  'solve     list',
  'min_words whole 1.. = 1',
  'encoding  text',
  'delimiter text',
  'columns   text');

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

CREATE TEMPORARY FUNCTION parse_words AS 'comb.hive.text.ParseWords';
CREATE TEMPORARY FUNCTION anagram_key AS 'comb.hive.text.AnagramKeyFunction';
CREATE TEMPORARY FUNCTION is_anagram AS 'comb.hive.text.IsAnagram';

-- A row is a whole file.
CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_input
STORED BY 'comb.hive.input.Chunks' LOCATION ${comb.input};

CREATE ${comb.temporary} EXTERNAL TABLE ${comb.run}_result
  (letters STRING, count BIGINT, words ARRAY<STRING>)
${comb.result_storage};

WITH
-- A row is a word. The one without a word counts the lines.
  listed AS (SELECT parse_words(file, text, ${comb.delimiter}, ${comb.columns}) FROM ${comb.run}_input),
  wanted AS (
    SELECT anagram_key(word) AS letters, word, line_count
    FROM listed
    WHERE ${comb.solve} IS NULL OR word IS NULL OR is_anagram(word, ${comb.solve}))
FROM (
  SELECT letters, sort_array(collect_set(word)) AS words, sum(line_count) AS line_count
  FROM wanted
  GROUP BY letters
  ORDER BY letters
) anagrams
INSERT INTO ${comb.run}_result
  SELECT letters, size(words), words
  WHERE size(words) >= ${comb.min_words}
INSERT OVERWRITE DIRECTORY '${comb.scratch}/account/1'
  SELECT 'lines read', line_count
  WHERE letters IS NULL;

DROP TABLE ${comb.run}_input;

-- shared finish {
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND plan_save();
${comb.save_rows};
${comb.save_settings};
SELECT * FROM ${comb.run}_result ${comb.unless_kept};
CREATE TEMPORARY MACRO comb_step(ok BOOLEAN) ok AND finish_job();
DROP TABLE ${comb.run}_result;
-- }
