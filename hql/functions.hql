-- Registers the functions for your own queries. docs/queries.md describes them.
--
--   hive -i hql/functions.hql --hivevar jar=udf/target/comb-udf.jar
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Functions';
