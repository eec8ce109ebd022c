package comb.text.pattern;

import static comb.text.pattern.Reference.randomText;
import static org.assertj.core.api.Assertions.assertThat;

import comb.common.Bytes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralPropertyTest {
  /** Among them: the Kelvin sign, and a pair of cases that differ in length. */
  private static final List<String> CHARACTERS =
      List.of(
          "a", "a", "a", "b", "A", " ", " ", "-", "_", "1", ".", "\r", "\0", "k", "\u212A", "é",
          "É", "Σ", "σ", "ς", "Ⱥ", "ⱥ", "—", "日", "\uFFFD");

  private static List<String> someCharacters(Random random) {
    return Stream.generate(() -> Reference.pick(random, CHARACTERS))
        .limit(2 + random.nextInt(10))
        .toList();
  }

  private static List<String> plus(List<String> characters, String... more) {
    return Stream.concat(characters.stream(), Stream.of(more)).toList();
  }

  private static Reference reference(
      List<String> literals, boolean ignoreCase, boolean wholeWords) {
    return new Reference(literals.stream().map(Pattern::quote).toList(), ignoreCase, wholeWords);
  }

  @ParameterizedTest
  @CsvSource({"false, false", "true, false", "false, true", "true, true"})
  void agreesWithTheReferenceAsLiteralsAndAsQuotedRegexes(boolean ignoreCase, boolean wholeWords) {
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      List<String> characters = someCharacters(random);
      List<String> literals =
          Stream.generate(() -> randomText(random, characters, random.nextInt(5)))
              .limit(1 + random.nextInt(12))
              .distinct()
              .toList();
      List<String> pieces = plus(characters, "\n", "\r\n", "\1", "\2");
      String text = randomText(random, pieces, random.nextInt(200));
      Reference reference = reference(literals, ignoreCase, wholeWords);
      reference.check(
          PatternSet.compile(literals, ignoreCase, wholeWords, false), text, true, "seed " + seed);
      List<String> quoted = literals.stream().map(Pattern::quote).toList();
      reference.check(
          PatternSet.compile(quoted, ignoreCase, wholeWords, true), text, true, "seed " + seed);
    }
  }

  @ParameterizedTest
  @CsvSource({"false, false", "true, false", "false, true", "true, true"})
  void carriesMatchesAcrossBlocksAndLanes(boolean ignoreCase, boolean wholeWords) {
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed);
      List<String> characters = plus(someCharacters(random), "é", " ");
      int longestLine = seed % 2 == 0 ? 40 : 15_000;
      List<String> literals =
          Stream.generate(() -> randomText(random, characters, 1 + random.nextInt(8)))
              .limit(30)
              .distinct()
              .toList();
      StringBuilder text = new StringBuilder();
      while (text.length() < 60_000) {
        text.append(randomText(random, characters, random.nextInt(longestLine))).append('\n');
      }
      PatternSet set = PatternSet.compile(literals, ignoreCase, wholeWords, false);
      reference(literals, ignoreCase, wholeWords)
          .check(set, text.toString(), false, "seed " + seed);
      // One literal alone is found by skipping.
      for (String literal : literals.subList(0, 5)) {
        reference(List.of(literal), ignoreCase, wholeWords)
            .check(
                PatternSet.compile(List.of(literal), ignoreCase, wholeWords, false),
                text.toString(),
                false,
                literal);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"false, false", "true, true"})
  void findsKeysTooDeepForTheTable(boolean ignoreCase, boolean wholeWords) {
    Random random = new Random(1);
    List<String> letters =
        IntStream.concat(IntStream.rangeClosed('!', '~'), IntStream.rangeClosed('а', 'я'))
            .mapToObj(Character::toString)
            .toList();
    List<String> literals = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 150; i++) {
      String literal = randomText(random, letters, 1000);
      literals.addAll(List.of(literal, literal.substring(100, 990), literal.substring(200) + "é"));
      text.append(literal, 0, 980 + random.nextInt(21)).append(i % 3 == 0 ? "\n" : "é ");
    }
    PatternSet set = PatternSet.compile(literals, ignoreCase, wholeWords, false);
    reference(literals, ignoreCase, wholeWords).check(set, text.toString(), false, "deep keys");
  }

  @Test
  void literalsAndRegexesIgnoreCaseAlikeForEveryCasedCharacter() {
    List<String> all =
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
            .filter(c -> Character.toLowerCase(c) != c || Character.toUpperCase(c) != c)
            .mapToObj(Character::toString)
            .toList();
    byte[] text = Reference.bytes(String.join("\n", all));
    // A literal also matches its composed form, which for a few characters is another one.
    List<String> cased =
        all.stream().filter(c -> Normalizer.isNormalized(c, Normalizer.Form.NFC)).toList();
    long[] literal = new long[cased.size()];
    long[] regex = new long[cased.size()];
    PatternSet.compile(cased, true, false, false).count(new Bytes(text), literal);
    PatternSet.compile(cased.stream().map(c -> "(?i)^" + c).toList(), false, false, true)
        .count(new Bytes(text), regex);
    assertThat(regex).isEqualTo(literal);
    assertThat(literal[cased.indexOf("k")]).isEqualTo(3);
  }
}
