-- Every URL and e-mail address, with how often it occurs and the files that hold it.
--
--   comb sql -f hql/examples/inverted_index.hql --hivevar input=data/texts
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Functions';

-- A row is a line of a file.
CREATE TEMPORARY EXTERNAL TABLE text_lines (file STRING, line BIGINT, text STRING)
STORED BY 'comb.hive.TextFiles' TBLPROPERTIES ('path' = '${input}');

WITH
-- A row is one occurrence of a link.
  occurrences AS (
    SELECT link, kind, file
    FROM text_lines LATERAL VIEW find_links(text) links AS link, kind)
SELECT link, kind, count(*) AS count, sort_array(collect_set(file)) AS files
FROM occurrences
GROUP BY link, kind
ORDER BY link;
