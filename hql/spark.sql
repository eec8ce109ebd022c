-- Registers the functions in one session of Spark SQL. docs/spark.md shows how to use them.
--
--   spark-sql --jars udf/target/comb-udf.jar -i hql/spark.sql
CREATE OR REPLACE TEMPORARY FUNCTION similar_items AS 'comb.hive.similarity.SimilarItems';
CREATE OR REPLACE TEMPORARY FUNCTION recommend_items AS 'comb.hive.recommend.RecommendItems';
CREATE OR REPLACE TEMPORARY FUNCTION pair_similarity AS 'comb.hive.similarity.PairSimilarity';
CREATE OR REPLACE TEMPORARY FUNCTION grep_lines AS 'comb.hive.text.GrepLines';
CREATE OR REPLACE TEMPORARY FUNCTION find_links AS 'comb.hive.text.FindLinks';
CREATE OR REPLACE TEMPORARY FUNCTION anagram_key AS 'comb.hive.text.AnagramKeyFunction';
CREATE OR REPLACE TEMPORARY FUNCTION is_anagram AS 'comb.hive.text.IsAnagram';
CREATE OR REPLACE TEMPORARY FUNCTION deal_ratings AS 'comb.hive.ratings.DealRatings';
CREATE OR REPLACE TEMPORARY FUNCTION pack_ratings AS 'comb.hive.ratings.PackRatings';
CREATE OR REPLACE TEMPORARY FUNCTION cut_tiles AS 'comb.hive.ratings.CutTiles';
CREATE OR REPLACE TEMPORARY FUNCTION tile_neighbours AS 'comb.hive.similarity.TileNeighbours';
CREATE OR REPLACE TEMPORARY FUNCTION merge_neighbours AS 'comb.hive.similarity.MergeNeighbours';
CREATE OR REPLACE TEMPORARY FUNCTION pack_items AS 'comb.hive.ratings.PackItems';
CREATE OR REPLACE TEMPORARY FUNCTION merge_lists AS 'comb.hive.similarity.MergeLists';
CREATE OR REPLACE TEMPORARY FUNCTION pack_lists AS 'comb.hive.recommend.PackLists';
CREATE OR REPLACE TEMPORARY FUNCTION recommend_block AS 'comb.hive.recommend.RecommendBlock';
