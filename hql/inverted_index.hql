-- Every URL and e-mail address, with how often it occurs and the files that hold it.
-- docs/scripts.md explains the variables.
--
--   hive -f hql/inverted_index.hql --hivevar jar=udf/target/comb-udf.jar --hivevar input=data/texts
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';
${declare}(let('job', 'index'));

-- A row is a few megabytes of whole lines.
CREATE ${temporary} EXTERNAL TABLE ${run}_input
  (file STRING, position BIGINT, line BIGINT, text BINARY)
STORED BY 'comb.hive.TextChunks' TBLPROPERTIES ('variable' = 'input', 'mail' = 'true');

${result} WITH
-- A row is a link, with its occurrences in one chunk.
  found AS (SELECT count_links(file, text) FROM ${source.input} chunks)
SELECT link, kind, sum(occurrences) AS count, sort_array(collect_set(file)) AS files
FROM found
GROUP BY link, kind
ORDER BY link, kind;
