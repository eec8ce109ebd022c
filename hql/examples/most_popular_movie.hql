-- The ten movies that the most users rated, with their mean rating.
--
--   comb sql -f hql/examples/most_popular_movie.hql \
--     --hivevar ratings=data/ratings.csv --hivevar items=data/movies.csv
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Functions';

-- A row is one user's rating of one movie.
CREATE TEMPORARY EXTERNAL TABLE ratings (`user` STRING, item STRING, rating DOUBLE)
STORED BY 'comb.hive.RatingFiles' TBLPROPERTIES ('path' = '${ratings}');

CREATE TEMPORARY EXTERNAL TABLE movies (item STRING, title STRING)
STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('path' = '${items}');

WITH
-- A row is a movie.
  totals AS (SELECT item, count(*) AS ratings, avg(rating) AS mean FROM ratings GROUP BY item),
  ranked AS (SELECT totals.*, row_number() OVER (ORDER BY ratings DESC, item) AS rank FROM totals)
SELECT rank, coalesce(title, ranked.item) AS title, ratings, mean, ranked.item
FROM ranked LEFT JOIN movies ON ranked.item = movies.item
WHERE rank <= 10
ORDER BY rank;
