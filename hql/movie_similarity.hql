-- For each movie, the movies most like it: by default half Pearson correlation and half cosine,
-- over the users who rated both. Every pair is computed, exactly. docs/scripts.md explains the
-- variables. examples/movie_similarity.hql does the same row by row, with the formula in sight.
--
--   hive -f hql/movie_similarity.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar ratings=data/ratings.csv --hivevar items=data/movies.csv --hivevar top=3
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.job.SimilarJob';

-- A row is some of the ratings of one shard of the users, packed.
CREATE ${temporary} EXTERNAL TABLE ${run}_ratings (shard INT, piece BINARY)
STORED BY 'comb.hive.RatingPieces' TBLPROPERTIES ('variable' = 'ratings');

CREATE ${temporary} EXTERNAL TABLE ${run}_items (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');

-- A row is all the ratings of one shard, without repeats.
CREATE ${temporary} TABLE ${run}_shards AS
SELECT shard, pack_ratings(piece, var('max_bad_lines')) AS block
FROM ${source.ratings} pieces GROUP BY shard;

-- A row is a movie, with a position if it is to be shown. An unknown one fails here, early.
CREATE ${temporary} TABLE ${run}_movies AS
WITH
  counts AS (SELECT count_ratings(block) FROM ${run}_shards),
  mentions AS (
    SELECT item, CAST(NULL AS STRING) AS title, ratings FROM counts
    UNION ALL SELECT item, title, 0L AS ratings FROM ${source.items} titles),
  movies AS (
    SELECT item, max(title) AS title, sum(ratings) AS ratings FROM mentions
    GROUP BY item ORDER BY item)
SELECT choose_items(item, title, ratings, var('movie')) FROM movies;

WITH
-- A row is what one shard of the users thinks of one tile of the movies.
  tiles AS (SELECT cut_tiles(shard, block, var('tiles')) FROM ${run}_shards),
-- The self-join. A row is a pair of tiles, with each movie's best neighbours in the other.
  tile_pairs AS (
    SELECT tile_neighbours(a.block, b.block,
      vars('measure', 'top', 'min_score', 'min_co_raters', 'weight', 'shrink')) AS lists
    FROM tiles a JOIN tiles b ON a.shard = b.shard
    WHERE a.tile <= b.tile
    GROUP BY a.tile, b.tile),
-- A row is a movie, with its best neighbours in all the tiles.
  lists AS (
    SELECT item, merge_neighbours(list) AS best
    FROM tile_pairs LATERAL VIEW explode(lists) per_tile AS item, list GROUP BY item),
  shown AS (
    SELECT movies.item, title, position,
      note_if_empty(best, title, ratings, vars('movie', 'min_score', 'min_co_raters')) AS best
    FROM ${run}_movies movies LEFT JOIN lists ON movies.item = lists.item
    WHERE position IS NOT NULL),
-- A row is a movie and one of its neighbours.
  pairs AS (SELECT item, title, position, pair.* FROM shown LATERAL VIEW inline(best) pair),
  titled AS (
    SELECT pairs.*, other.title AS similar_title
    FROM pairs LEFT JOIN ${run}_movies other ON similar_item = other.item
    ORDER BY position, item, rank)
SELECT title, similar_title, score, correlation, cosine, co_raters, rank, item, similar_item
FROM titled;
