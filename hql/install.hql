-- Makes the functions for users' own queries permanent, in the current database. An administrator
-- runs this once, and again for each new jar. None of them opens a file or changes a setting.
--
--   beeline -u "$URL" -i admin.sql -f hql/install.hql --hivevar jar=hdfs:///apps/comb-udf.jar
--
-- With SQL-standard authorization, admin.sql takes the admin role, as docs/scripts.md shows.
DROP FUNCTION IF EXISTS similar_items;
CREATE FUNCTION similar_items AS 'comb.hive.similarity.SimilarItems' USING JAR '${jar}';
DROP FUNCTION IF EXISTS recommend_items;
CREATE FUNCTION recommend_items AS 'comb.hive.recommend.RecommendItems' USING JAR '${jar}';
DROP FUNCTION IF EXISTS pair_similarity;
CREATE FUNCTION pair_similarity AS 'comb.hive.similarity.PairSimilarity' USING JAR '${jar}';
DROP FUNCTION IF EXISTS grep_lines;
CREATE FUNCTION grep_lines AS 'comb.hive.text.GrepLines' USING JAR '${jar}';
DROP FUNCTION IF EXISTS find_links;
CREATE FUNCTION find_links AS 'comb.hive.text.FindLinks' USING JAR '${jar}';
DROP FUNCTION IF EXISTS anagram_key;
CREATE FUNCTION anagram_key AS 'comb.hive.text.AnagramKeyFunction' USING JAR '${jar}';
DROP FUNCTION IF EXISTS is_anagram;
CREATE FUNCTION is_anagram AS 'comb.hive.text.IsAnagram' USING JAR '${jar}';
DROP FUNCTION IF EXISTS deal_ratings;
CREATE FUNCTION deal_ratings AS 'comb.hive.ratings.DealRatings' USING JAR '${jar}';
DROP FUNCTION IF EXISTS pack_ratings;
CREATE FUNCTION pack_ratings AS 'comb.hive.ratings.PackRatings' USING JAR '${jar}';
DROP FUNCTION IF EXISTS cut_tiles;
CREATE FUNCTION cut_tiles AS 'comb.hive.ratings.CutTiles' USING JAR '${jar}';
DROP FUNCTION IF EXISTS tile_neighbours;
CREATE FUNCTION tile_neighbours AS 'comb.hive.similarity.TileNeighbours' USING JAR '${jar}';
DROP FUNCTION IF EXISTS merge_neighbours;
CREATE FUNCTION merge_neighbours AS 'comb.hive.similarity.MergeNeighbours' USING JAR '${jar}';
DROP FUNCTION IF EXISTS pack_items;
CREATE FUNCTION pack_items AS 'comb.hive.ratings.PackItems' USING JAR '${jar}';
DROP FUNCTION IF EXISTS merge_lists;
CREATE FUNCTION merge_lists AS 'comb.hive.similarity.MergeLists' USING JAR '${jar}';
DROP FUNCTION IF EXISTS pack_lists;
CREATE FUNCTION pack_lists AS 'comb.hive.recommend.PackLists' USING JAR '${jar}';
DROP FUNCTION IF EXISTS recommend_block;
CREATE FUNCTION recommend_block AS 'comb.hive.recommend.RecommendBlock' USING JAR '${jar}';
