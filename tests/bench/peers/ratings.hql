-- Splitting at single colons leaves empty columns between, but keeps Hive's fastest SerDe.
CREATE TEMPORARY EXTERNAL TABLE ratings (person INT, gap STRING, item INT, other_gap STRING, stars DOUBLE)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ':' LOCATION '${folder}';
