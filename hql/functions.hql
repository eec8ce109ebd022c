-- Registers the functions that work on your own tables; docs/functions.md describes them.
--
--   hive -i hql/functions.hql --hivevar jar=udf/target/comb-udf.jar

ADD JAR ${jar};
CREATE TEMPORARY FUNCTION pair_similarity AS 'comb.hive.similarity.PairSimilarity';
CREATE TEMPORARY FUNCTION grep_lines AS 'comb.hive.text.GrepLines';
CREATE TEMPORARY FUNCTION find_links AS 'comb.hive.text.FindLinks';
CREATE TEMPORARY FUNCTION anagram_key AS 'comb.hive.text.AnagramKeyFunction';
CREATE TEMPORARY FUNCTION is_anagram AS 'comb.hive.text.IsAnagram';
