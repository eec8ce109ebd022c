-- Registers the functions that work on your own tables; docs/functions.md describes them.
--
--   hive -i hql/functions.hql --hivevar jar=udf/target/comb-udf.jar

ADD JAR ${jar};
CREATE TEMPORARY FUNCTION pair_similarity AS 'comb.hive.similarity.PairSimilarity';
