-- Splitting at single colons leaves empty columns between, but keeps Hive's fastest SerDe.
CREATE TEMPORARY EXTERNAL TABLE ratings (person INT, gap STRING, item INT, other_gap STRING, stars DOUBLE)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ':' LOCATION '${folder}';

-- Unlike Comb, it does not look for repeated ratings or bad lines.
SELECT 0, item, count(*) AS raters, avg(stars), CAST(item AS STRING) AS id
FROM ratings GROUP BY item ORDER BY raters DESC, id LIMIT 10;
