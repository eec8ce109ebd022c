package comb.text;

import static comb.text.unicode.WordCharacters.isMark;

import comb.common.CodePoints;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What anagrams have in common. */
public final class AnagramKey {
  private AnagramKey() {}

  /** In upper case, and composed, so that both ways to write an accent are one. */
  public static String word(String text) {
    return Normalizer.normalize(text.toUpperCase(Locale.ROOT), Normalizer.Form.NFC);
  }

  /**
   * The word's letters, sorted by code point. An accent that stands apart stays with its letter.
   */
  public static String of(String text) {
    String word = word(text);
    List<String> letters = new ArrayList<>();
    for (int at = 0; at < word.length(); ) {
      int start = at;
      do {
        at = word.offsetByCodePoints(at, 1);
      } while (at < word.length() && isMark(word.codePointAt(at)));
      if (Character.isLetter(word.codePointAt(start))) {
        letters.add(word.substring(start, at));
      }
    }
    letters.sort(CodePoints::compare);
    return String.join("", letters);
  }
}
