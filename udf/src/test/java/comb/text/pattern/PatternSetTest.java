package comb.text.pattern;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.common.Bytes;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternSetTest {
  private static PatternSet compile(String flags, List<String> patterns) {
    return PatternSet.compile(
        patterns, flags.contains("i"), flags.contains("w"), flags.contains("E"));
  }

  private static long[] counts(PatternSet set, int patterns, byte[] text) {
    long[] counts = new long[patterns];
    set.count(new Bytes(text), counts);
    return counts;
  }

  private static long[] counts(String flags, String text, String... patterns) {
    return counts(compile(flags, List.of(patterns)), patterns.length, text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          -   ; aa          ; aaaaa              ; <aa><aa>a
          -   ; a.c         ; abc a.c            ; abc <a.c>
          -i  ; οδος        ; ΟΔΟΣ οδοσ          ; <ΟΔΟΣ> <οδοσ>
          -i  ; 5k          ; 5\u212A 5K         ; <5\u212A> <5K>
          -i  ; straße      ; STRASSE STRAẞE     ; STRASSE <STRAẞE>
          -i  ; i           ; İ ı I              ; İ ı <I>
          -i  ; 𐐨           ; 𐐀😀𐐨               ; <𐐀>😀<𐐨>
          -w  ; cat         ; cats _cat cat1     ; cats _cat cat1
          -w  ; caf         ; café “caf”         ; café “<caf>”
          -w  ; क           ; कि                 ; कि
          -w  ; a           ; 𐐀a 😀a             ; 𐐀a 😀<a>
          -w  ; -a          ; b-a -a             ; b-a <-a>
          -wE ; a|ab        ; ab                 ; <ab>
          -wE ; a.*b        ; a b bc             ; <a b> bc
          -wE ; \\Qa        ; ab a               ; ab <a>
          -E  ; a.*?b       ; a b b              ; <a b> b
          -E  ; (?U)a.*b    ; a b b              ; <a b> b
          -E  ; ^.{2}$      ; 😀日               ; <😀日>
          -E  ; a{?b        ; ab a{b             ; <ab> <a{b>
          -E  ; A.|[Aa]x    ; ax                 ; <ax>
          -E  ; a(?i)b|c    ; Ab aB C            ; Ab <aB> <C>
          -E  ; \\p{Greek}+ ; a λόγος            ; a <λόγος>
          -E  ; a[^b]*\\n   ; a                  ; a
          -E  ; a.{30}b     ; a123456789012345678901234567890b ; <a123456789012345678901234567890b>
          -iE ; \\x{1C80}   ; Вв                 ; <В><в>
          -iE ; [\\x{100}-\\x{2000}]+ ; aЖ       ; a<Ж>
          """)
  void marksMatches(String flags, String pattern, String line, String marked) {
    byte[] text = line.getBytes(UTF_8);
    int[] spans = compile(flags, List.of(pattern)).spans(0, false, new Bytes(text, 0, text.length));
    StringBuilder actual = new StringBuilder();
    int at = 0;
    for (int i = 0; i < spans.length; at = spans[i++]) {
      actual.append(new String(text, at, spans[i] - at, UTF_8)).append(i % 2 == 0 ? '<' : '>');
    }
    assertThat(actual + new String(text, at, text.length - at, UTF_8)).isEqualTo(marked);
    assertThat(counts(flags, line, pattern)).containsExactly(marked.contains("<") ? 1 : 0);
  }

  @Test
  void reportsPatternsThatOverlapOrLieInsideOthers() {
    assertThat(counts("", "ushers\nhe he\n", "he", "she", "hers", "his"))
        .containsExactly(2, 1, 1, 0);
  }

  @Test
  void leavesOutOnlyTheCarriageReturnOfALineEnd() {
    assertThat(counts("", "a\r\na\rb\na\r", "a\r")).containsExactly(2);
    assertThat(counts("E", "a\r\na\rb\na\r", "a$", "a\\r", "a.")).containsExactly(1, 2, 2);
  }

  @Test
  void findsTheEmptyPatternAsGnuGrepDoes() {
    String text = "\n \na\na b\na  b\n-a\n";
    assertThat(counts("", text, "")).containsExactly(6);
    assertThat(counts("w", text, "")).containsExactly(4);
    assertThat(counts("", "", "")).containsExactly(0);
  }

  @Test
  void countsLinesWithoutPatterns() {
    assertThat(compile("", List.of()).count(new Bytes(new byte[] {'a', '\n', 'b'}), new long[0]))
        .isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"E9", "80", "C0 AF", "E2 80", "ED A0 80", "F4 90 80 80", "F0 9F 98", "FE FF"})
  void takesEachStrayByteAsOneCharacter(String hexadecimal) {
    StringBuilder strays = new StringBuilder();
    for (String value : hexadecimal.split(" ")) {
      strays.append((char) Integer.parseInt(value, 16));
    }
    byte[] text = ("a" + strays + "b" + strays).getBytes(ISO_8859_1);
    List<String> regexes = List.of("^a.{" + strays.length() + "}b", "\\x{FFFD}", "x", "a\\pL", "/");
    assertThat(counts(compile("E", regexes), 5, text)).containsExactly(1, 0, 0, 0, 0);
    assertThat(counts(compile("iw", List.of("a", "b", "ab")), 3, text)).containsExactly(1, 1, 0);
  }

  @Test
  void findsNestedPatternsInALongLine() {
    List<String> runs = IntStream.rangeClosed(1, 2000).mapToObj("a"::repeat).toList();
    assertThat(counts(compile("", runs), 2000, "a".repeat(5_000_000).getBytes(UTF_8)))
        .containsOnly(1);
    // Each of these ends where a word may, but starts just after a letter.
    List<String> dashed = IntStream.rangeClosed(1, 2000).mapToObj("-a"::repeat).toList();
    assertThat(counts(compile("w", dashed), 2000, "a-".repeat(2_500_000).getBytes(UTF_8)))
        .containsOnly(0);
  }

  @Test
  void stopsHighlightingWhereEachSearchWouldReadTheWholeLine() {
    byte[] text = "a".repeat(100_000).getBytes(UTF_8);
    assertThat(compile("E", List.of("a.*b|a")).spans(0, false, new Bytes(text, 0, text.length)))
        .startsWith(0, 1, 1, 2)
        .hasSizeLessThan(1000);
    assertThat(compile("E", List.of("a")).spans(0, false, new Bytes(text, 0, text.length)))
        .hasSize(200_000);
  }

  @Test
  void staysUsableAfterACallerThrows() {
    PatternSet set = compile("", List.of("a", "b"));
    PatternSet.Listener failing =
        (pattern, line, start, end) -> {
          throw new IllegalStateException("full");
        };
    assertThatThrownBy(() -> set.scan(new Bytes(new byte[] {'a', 'b'}), failing))
        .hasMessage("full");
    assertThat(counts(set, 2, new byte[] {'b'})).containsExactly(0, 1);
  }

  @Test
  void servesSeveralThreadsAtOnce() {
    List<String> regexes = List.of("ab", "^b+a", "a.{20}b");
    List<String> pieces = List.of("aaa", "ab", "bbb", "ba", "aaaaaa", "bbbbbb", "\n");
    PatternSet set = compile("E", regexes);
    Reference reference = new Reference(regexes, false, false);
    IntStream.range(0, 100)
        .parallel()
        .mapToObj(seed -> Reference.randomText(new Random(seed), pieces, 1000))
        .forEach(text -> reference.check(set, text, true, "threads"));
  }
}
