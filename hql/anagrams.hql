-- Words grouped by their sorted letters, which solves jumble puzzles.
-- docs/scripts.md explains the variables.
--
--   hive -f hql/anagrams.hql --hivevar jar=udf/target/comb-udf.jar \
--     --hivevar input=data/words.txt --hivevar solve=NETSIL
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';
${declare}(let('job', 'jumble'), var('solve', NULL), var('min_words', 1, 1));

-- A row is a word of the list, in upper case.
CREATE ${temporary} EXTERNAL TABLE ${run}_input (word STRING)
STORED BY 'comb.hive.WordFiles' TBLPROPERTIES ('variable' = 'input');

${result} WITH
  wanted AS (
    SELECT anagram_key(word) AS letters, word FROM ${source.input} word_list
    WHERE var('solve') IS NULL OR is_anagram(word, var('solve'))),
-- A row is some letters, with the words that they spell.
  anagrams AS (SELECT letters, collect_set(word) AS words FROM wanted GROUP BY letters)
SELECT letters, CAST(size(words) AS BIGINT) AS count, sort_array(words) AS words
FROM anagrams
WHERE size(words) >= var('min_words')
ORDER BY letters;
