package comb.text.regex;

import static comb.text.pattern.Reference.pick;
import static comb.text.pattern.Reference.randomText;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.re2j.Pattern;
import comb.common.Bytes;
import comb.common.CombException;
import comb.text.pattern.PatternSet;
import comb.text.pattern.Reference;
import comb.text.unicode.CodePointSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RegexPropertyTest {
  private static final List<String> ATOMS =
      words(
          """
          a a b ab ba A é Σ 日 \\x20 - 1 . \\. \\r [ab] [Aa] [^a] [^é-] [a-c1]
          \\d \\S \\w \\W \\p{L} \\x61 \\Qa.\\E
          """);
  private static final List<String> ASSERTIONS = List.of("^", "$", "\\b", "\\B");
  private static final List<String> REPEATS =
      List.of("*", "+", "?", "*?", "+?", "??", "{2}", "{0}", "{1,2}", "{0,3}", "{2,}", "{1,3}?");
  private static final List<String> TEXT =
      List.of(
          "a", "a", "a", "b", "b", "A", "B", "é", "É", "ς", "日", "—", " ", " ", "-", "1", ".", "\r",
          "\n", "\r\n", "\1", "\2");

  private static List<String> words(String text) {
    return List.of(text.split("\\s+"));
  }

  private static String regex(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 3 : 10)) {
      case 0, 1 -> pick(random, ATOMS);
      case 2 -> pick(random, random.nextBoolean() ? ASSERTIONS : ATOMS);
      case 3, 4, 5 -> regex(random, depth - 1) + regex(random, depth - 1);
      case 6 -> "(" + regex(random, depth - 1) + "|" + regex(random, depth - 1) + ")";
      case 7 -> pick(random, List.of("(?i:", "(?-i:", "(|")) + regex(random, depth - 1) + ")";
      // Backtracking engines end a loop at an empty turn, so each turn here takes a character.
      default ->
          "(?:" + regex(random, depth - 1) + pick(random, ATOMS) + ")" + pick(random, REPEATS);
    };
  }

  /** Java's word boundaries know Unicode, and RE2's do not. */
  private static String forJava(String regex) {
    return regex
        .replace("\\b", "(?:(?<=\\w)(?!\\w)|(?<!\\w)(?=\\w))")
        .replace("\\B", "(?:(?<=\\w)(?=\\w)|(?<!\\w)(?!\\w))");
  }

  @ParameterizedTest
  @CsvSource({"false, false", "true, false", "false, true", "true, true"})
  void agreesWithTheReference(boolean ignoreCase, boolean wholeWords) {
    for (int seed = 0; seed < 600; seed++) {
      Random random = new Random(seed);
      List<String> regexes =
          Stream.generate(() -> regex(random, 3)).limit(1 + random.nextInt(4)).distinct().toList();
      List<String> javaRegexes = regexes.stream().map(RegexPropertyTest::forJava).toList();
      PatternSet set = PatternSet.compile(regexes, ignoreCase, wholeWords, true);
      new Reference(javaRegexes, ignoreCase, wholeWords)
          .check(set, randomText(random, TEXT, 300), true, "seed " + seed + ": " + regexes);
    }
  }

  @Test
  void answersAlikeWithNoRoomForATable() {
    for (int seed = 0; seed < 1000; seed++) {
      Random random = new Random(seed);
      String source = regex(random, 3);
      boolean wholeWords = seed % 2 == 0;

      Regex withTable = new Regex(source, false, wholeWords, Integer.MAX_VALUE);
      Regex without = new Regex(source, false, wholeWords, 0);
      for (int i = 0; i < 20; i++) {
        byte[] line = Reference.bytes(randomText(random, TEXT, i).replace("\n", ""));
        assertThat(without.isIn(line, 0, line.length))
            .as("seed %d: %s", seed, source)
            .isEqualTo(withTable.isIn(line, 0, line.length));
      }
    }
  }

  @Test
  void readsJumbledSyntaxAsRe2jDoes() {
    List<String> tokens =
        words(
            """
            a a b 1 0 , - ^ $ . | ( ( ) ) [ [ ] ] { } * + ? \\ \\ x (?: (?P<n> (?s: {2} {1,
            \\d \\pL \\P{^Lu} [:alpha:] [:^digit:] \\x{61} \\141 \\Qb b\\E \\z \\A
            """);
    List<String> characters = words("a b B 1 0 , - [ ] { } \\");
    int accepted = 0;
    for (int seed = 0; seed < 20_000; seed++) {
      Random random = new Random(seed);
      // RE2/J takes a repeat after a literal { for a second repeat. RE2 does not, nor do we.
      // It also takes {,} for text, which GNU grep does not.
      String source =
          randomText(random, tokens, 1 + random.nextInt(6)).replaceAll("\\{(?=[*+?{,])", "{a");
      if (catchThrowable(() -> Pattern.compile(source)) != null) {
        assertThat(catchThrowable(() -> PatternSet.compile(List.of(source), false, false, true)))
            .as(source)
            .isInstanceOf(CombException.class);
        continue;
      }
      accepted++;
      Pattern expected = Pattern.compile(source);
      PatternSet set = PatternSet.compile(List.of(source), false, false, true);
      for (int i = 0; i < 20; i++) {
        String line = randomText(random, characters, 1 + random.nextInt(6));
        long[] count = {0};
        set.count(new Bytes(Reference.bytes(line)), count);
        assertThat(count[0] == 1)
            .as("%s in %s", source, line)
            .isEqualTo(expected.matcher(line).find());
      }
    }
    assertThat(accepted).isGreaterThan(5000);
  }

  static List<String> classNames() {
    return words(
        """
        \\d \\s \\w (?i)\\W [\\a\\f\\t\\v] [[:alnum:]] [[:alpha:]] [[:ascii:]] [[:blank:]]
        [[:cntrl:]] [[:digit:]] [[:graph:]] [[:lower:]] [[:print:]] [[:punct:]] [[:space:]]
        [[:upper:]] [[:word:]] [[:xdigit:]] \\pL \\p{Lu} \\pN \\p{Nd} \\p{Pi} \\p{Pf} \\p{Sc}
        \\p{Zs} \\p{Cc} \\p{Latin} \\p{Any}
        """);
  }

  /** The members among the candidates are those that GNU grep 3.8 finds in C.UTF-8. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "alpha|éÉßж猫٣",
        "alnum|éÉßж猫٣",
        "upper|É",
        "lower|éßж",
        "digit|",
        "space|\u2003\u2028",
        "blank|\u2003",
        "punct|€«\u00a0",
        "graph|éÉßж猫٣€«\u00a0",
        "print|éÉßж猫٣€«\u00a0\u2003",
        "cntrl|\u2028"
      })
  void thePosixClassesKnowAllAlphabets(String name, String members) {
    CodePointSet set = new RegexParser("[[:" + name + ":]]", false).parse().set;
    assertThat("éÉßж猫٣€«\u00a0\u2003\u2028".codePoints().filter(set::contains).boxed())
        .containsExactlyElementsOf(
            members == null ? List.of() : members.codePoints().boxed().toList());
  }

  @ParameterizedTest
  @MethodSource("classNames")
  void namesTheClassesThatRe2jDoes(String name) {
    Pattern expected = Pattern.compile(name);
    CodePointSet set = new RegexParser(name, false).parse().set;
    // Beyond ASCII, the classes of POSIX follow GNU grep.
    for (char member = 0; member < (name.startsWith("[[:") ? 0x80 : 0x250); member++) {
      if (member != '\n') {
        assertThat(set.contains(member))
            .as("U+%04X", (int) member)
            .isEqualTo(expected.matches(String.valueOf(member)));
      }
    }
  }
}
