-- The lines that hold each of many patterns, grouped by pattern, from one pass over the files.
-- docs/scripts.md explains the variables.
--
--   hive -f hql/grep.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar input=data/texts --hivevar pattern=owl
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';

${declare}(
  let('job', 'grep'), var('pattern'),
  var('ignore_case', false), var('whole_words', false), var('regex', false),
  var('invert_match', false), var('files_with_matches', false), var('count', false),
  var('only_matching', false), var('highlight', false),
  var('lines_with', IF(var('invert_match'), 'none', 'each'), array('each', 'any', 'none')),
-- Of flags that clash, the one wins that does in GNU grep.
  var('listing',
    CASE WHEN var('files_with_matches') THEN 'files' WHEN var('count') THEN 'counts'
      WHEN var('only_matching') THEN 'parts' WHEN var('highlight') THEN 'marked' ELSE 'lines' END,
    array('lines', 'marked', 'parts', 'files', 'counts')),
  require(var('listing') <> 'parts' OR NOT var('invert_match'),
    'the lines of -v hold no match for --only-matching to show: leave one of them out'));

-- A row is a few megabytes of whole lines.
CREATE ${temporary} EXTERNAL TABLE ${run}_input
  (file STRING, position BIGINT, line BIGINT, text BINARY)
STORED BY 'comb.hive.TextChunks' TBLPROPERTIES ('variable' = 'input');

${result} WITH
-- A row is what one chunk holds of the pattern that has this place in the list.
  found AS (
    SELECT grep_chunks(
      file, position, line, text, var('encoding'), var('listing'), var('lines_with'),
      var('pattern'), var('ignore_case'), var('whole_words'), var('regex'))
    FROM ${source.input} chunks),
-- No task knows at which line its chunk starts, so the lines of the chunks above are added up.
  sorted AS (
    SELECT place, file, text, matches,
      coalesce(line, 1 - lines + sum(lines) OVER above) AS first_line
    FROM found
    WINDOW above AS (PARTITION BY file ORDER BY position, lines ROWS UNBOUNDED PRECEDING)
    ORDER BY place, file, first_line, text)
-- A row is (pattern, file, line, text), or as the flags ask (pattern, file) or (pattern, count).
SELECT list_matches(
  '${listing}', var('lines_with'), var('pattern'), place, file, first_line, text, matches)
FROM sorted;
