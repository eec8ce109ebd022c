package comb.text.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.common.Bytes;
import comb.common.CombException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RefusalTest {
  private static void assertRefused(List<String> patterns, boolean regex, String message) {
    assertThatThrownBy(() -> PatternSet.compile(patterns, false, false, regex))
        .isInstanceOf(CombException.class)
        .hasMessageContaining(message);
  }

  private static List<String> numbered(int count, String suffix) {
    return IntStream.range(0, count).mapToObj(number -> number + suffix).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '"',
      textBlock =
          """
          (a               ~ missing closing )
          a)               ~ a ) closes nothing
          [a               ~ missing closing ]
          []               ~ missing closing ]
          [z-a]            ~ a range in [ ] runs backwards
          *a               ~ '*' has nothing to repeat
          a**              ~ '*' follows another repeat
          a{3,2}           ~ the counts in {3,2} run backwards
          a{1001}          ~ it has over 1,000 repeats in one count
          a{99999999999}   ~ it has over 1,000 repeats in one count
          a\\              ~ it ends in a backslash
          \\y              ~ invalid escape \\y
          \\x{110000}      ~ invalid escape \\x
          (a)\\1           ~ RE2 syntax has no backreferences such as \\1
          (?<=a)b          ~ RE2 syntax has no lookahead or lookbehind
          (?x)a            ~ (? must open flags
          (?P<n>a)(?<n>b)  ~ two groups are named 'n'
          \\p{Elvish}      ~ unknown class '\\p{Elvish}'
          [[:vowel:]]      ~ unknown class '[:vowel:]'
          ((a{1000}){1000}){1000} ~ it has over 20,000 characters, with its repeats written out
          ((){1000}){1000} ~ it has over 3,000 alternatives, optional parts and anchors
          """)
  void quotesABadRegexAndSaysWhy(String regex, String problem) {
    assertRefused(
        List.of("fine", regex), true, "bad regular expression '" + regex + "': " + problem);
  }

  @Test
  void refusesALongOrDeepRegex() {
    assertRefused(List.of("a".repeat(20_001)), true, "it has over 20,000 characters; simplify it");
    assertRefused(List.of("(".repeat(5000)), true, "it has over 100 levels of nested groups");
  }

  @Test
  void refusesTooMuchInAll() {
    assertRefused(numbered(500_001, ""), false, "at most 500,000 patterns; split it into several");
    assertRefused(numbered(10_001, ""), true, "at most 10,000 regular expressions");
    assertRefused(List.of("é".repeat(4_000_001)), false, "at most 8,000,000 bytes of patterns");
    assertRefused(numbered(500, ".{1000}"), true, "at most 500,000 characters of regular");
  }

  @Test
  void refusesTextThatUtf8CannotHold() {
    assertRefused(List.of("a\uD800"), false, "holds half a surrogate pair");
  }

  static Stream<String> regexesAtTheLimits() {
    return Stream.of(
        "(a?){1000}(b?){1000}(c?){1000}x",
        "a{0,1000}b{0,1000}c{0,1000}x",
        "(".repeat(100) + "x" + ")+".repeat(100),
        "\\b".repeat(3000) + "x",
        String.join("|", numbered(2998, "")) + "|x",
        "[ab]".repeat(2400) + "c|" + "[ab]".repeat(2400) + "d|x");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("regexesAtTheLimits")
  void runsARegexAtTheLimits(String regex) {
    PatternSet set = PatternSet.compile(List.of(regex), false, false, true);
    byte[] text = "- x\n-".getBytes(UTF_8);
    long[] counts = {0};
    set.count(new Bytes(text), counts);
    assertThat(counts).containsExactly(1);
    assertThat(set.spans(0, false, new Bytes(text, 0, 3))).containsExactly(2, 3);
  }
}
