CREATE TEMPORARY EXTERNAL TABLE texts (line STRING) LOCATION '${folder}';

SELECT link, IF(link LIKE '%@%', 'email', 'url'), count(*), sort_array(collect_set(file)) FROM (
  SELECT INPUT__FILE__NAME AS file, line
  FROM texts
  WHERE line LIKE '%://%' OR line LIKE '%www.%' OR line LIKE '%@%') found
LATERAL VIEW explode(split(line, '[\\s<>"()\\[\\]]+')) words AS link
WHERE link RLIKE '^(\\w+://|www\\.|[\\w.+-]+@\\w+\\.)'
GROUP BY link
ORDER BY link;
