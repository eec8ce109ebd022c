-- The lines that hold each of several patterns, grouped by pattern. Put your own patterns below.
--
--   comb sql -f hql/examples/grep.hql --hivevar input=data/texts
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Functions';

-- A row is a line of a file.
CREATE TEMPORARY EXTERNAL TABLE text_lines (file STRING, line BIGINT, text STRING)
STORED BY 'comb.hive.TextFiles' TBLPROPERTIES ('path' = '${input}');

WITH
-- A row is a line together with one of the patterns.
  candidates AS (
    SELECT pattern, file, line, text
    FROM text_lines LATERAL VIEW explode(array('heron', 'owl')) patterns AS pattern)
SELECT pattern, file, line, text
FROM candidates
WHERE instr(text, pattern) > 0
ORDER BY pattern, file, line;
