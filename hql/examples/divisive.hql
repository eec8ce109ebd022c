-- The movies that people disagree about most, by the spread of their ratings.
--
--   comb run hql/examples/divisive.hql data/ratings.csv --items data/movies.csv --least 40
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';
${declare}(let('job', 'divisive'), var('least', 20), var('how_many', 5, 1));

CREATE ${temporary} EXTERNAL TABLE ${run}_ratings (`user` STRING, item STRING, rating DOUBLE)
STORED BY 'comb.hive.RatingFiles' TBLPROPERTIES ('variable' = 'ratings');

CREATE ${temporary} EXTERNAL TABLE ${run}_items (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');

${result} WITH
-- A row is a movie with enough ratings.
  movies AS (
    SELECT item, count(*) AS ratings, round(stddev_pop(rating), 3) AS spread
    FROM ${source.ratings} rated GROUP BY item HAVING count(*) >= var('least'))
SELECT coalesce(title, movies.item) AS title, ratings, spread
FROM movies LEFT JOIN ${source.items} titles ON movies.item = titles.item
ORDER BY spread DESC, title LIMIT ${how_many};
