-- Plain HiveQL has no line numbers, so this gives byte offsets.
CREATE TEMPORARY EXTERNAL TABLE texts (line STRING) LOCATION '${folder}';

SELECT pattern, file, offset, line, place FROM (
  SELECT INPUT__FILE__NAME AS file, BLOCK__OFFSET__INSIDE__FILE AS offset, line
  FROM texts
  WHERE line LIKE '%agreeable%' OR line LIKE '%Darcy%' OR line LIKE '%pride%') found
LATERAL VIEW posexplode(array('agreeable', 'Darcy', 'pride')) patterns AS place, pattern
WHERE instr(line, pattern) > 0
ORDER BY place, file, offset;
