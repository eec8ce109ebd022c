-- Words grouped by their sorted letters. To solve a jumble puzzle, add a condition such as
-- WHERE letters = anagram_key('NETSIL') to the last step.
--
--   comb sql -f hql/examples/anagrams.hql --hivevar input=data/words.txt
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Functions';

-- A row is a word of the list, in upper case.
CREATE TEMPORARY EXTERNAL TABLE word_list (word STRING)
STORED BY 'comb.hive.WordFiles' TBLPROPERTIES ('path' = '${input}');

WITH
-- A row is a word, with its letters in order. Anagrams have the same letters.
  spelled AS (SELECT DISTINCT anagram_key(word) AS letters, word FROM word_list)
SELECT letters, count(*) AS count, sort_array(collect_list(word)) AS words
FROM spelled
GROUP BY letters
ORDER BY letters;
