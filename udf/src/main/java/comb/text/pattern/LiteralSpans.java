package comb.text.pattern;

import comb.text.unicode.Utf8;
import comb.text.unicode.WordCharacters;
import java.util.List;
import java.util.stream.IntStream;

/** Finds where one literal stands in a line. */
final class LiteralSpans {
  private LiteralSpans() {}

  static int[] find(List<String> forms, Spelling spelling, byte[] text, int start, int end) {
    // Without a table, an automaton for one literal costs about as much as reading a line.
    LiteralAutomaton automaton = new LiteralAutomaton(forms, spelling, 0);
    IntStream.Builder spans = IntStream.builder();
    int state = automaton.start;
    for (int at = start; at < end; ) {
      int codePoint = Utf8.codePointAt(text, at, end);
      at += Utf8.length(codePoint);
      state = automaton.followCharacter(state, codePoint);
      if (automaton.firstKey(state) != Trie.NONE && automaton.accepts(text, at, end)) {
        // Cases can differ in length, so count back in characters.
        int spanStart = at;
        String literal = forms.get(automaton.firstKey(state));
        for (int left = literal.codePointCount(0, literal.length()); left > 0; left--) {
          spanStart = Utf8.startBefore(text, spanStart);
        }
        spans.add(spanStart).add(at);
        boolean insideWord = spelling.wholeWords && WordCharacters.contains(codePoint);
        state = insideWord ? automaton.insideWord : automaton.start;
      }
    }
    return spans.build().toArray();
  }
}
