package comb.text.link;

import static comb.text.link.Characters.GAP;
import static comb.text.link.Characters.at;
import static comb.text.link.Characters.isOneOf;
import static comb.text.link.Characters.isWordPart;
import static org.apache.commons.lang3.CharUtils.isAsciiAlphanumeric;

import java.lang.Character.UnicodeScript;

/** Tells when a character that a URL could hold belongs to the row, markup or sentence instead. */
final class Separators {
  private static final int LONGEST_CLOSING = 8;

  private final String text;
  private final char opener;
  private boolean isInQuery;
  private boolean queryHoldsLink;
  private boolean holdsUnspaced;

  Separators(String text, int start, int path) {
    this.text = text;
    this.opener = at(text, start - 1);
    // The titles of wiki pages mix scripts freely.
    this.holdsUnspaced = text.startsWith("/wiki/", path);
  }

  /** Call this for each index from the start of the path, in order. */
  boolean isAt(int index) {
    char character = text.charAt(index);
    switch (character) {
      case '?':
      case '#':
        isInQuery = true;
        return false;
      case '@':
      case ':':
        queryHoldsLink |= isInQuery && (character == '@' || text.startsWith("://", index));
        return false;
      case ',':
      case ';':
        return endsField(index) || opensAnotherLink(index);
      case '(':
      case '[':
      case '{':
        return !isInQuery && opensAnotherLink(index);
      case '\'':
        return closesQuote(index);
      case '*':
        return at(text, index + 1) == '*' || endsWord(index);
      case '_':
      case '~':
        return character == opener && endsWord(index);
      default:
        return character >= 0x80 && resumesSentence(index);
    }
  }

  private boolean endsField(int index) {
    char next = at(text, index + 1);
    // A comma before an encoded space is part of a title.
    if (isOneOf(next, "%+_")) {
      return false;
    }
    return text.charAt(index) == opener
        || (!isInQuery && (next == '\'' || text.startsWith("/,", index - 1)));
  }

  private boolean opensAnotherLink(int index) {
    int next = index + 1;
    return !queryHoldsLink
        && (Schemes.startsAt(text, next)
            || Schemes.isAt(text, next, "www.")
            || Schemes.isAt(text, next, "mailto:")
            || Addresses.startsAt(text, next));
  }

  private boolean closesQuote(int index) {
    char next = at(text, index + 1);
    if (opener == '\'') {
      return !isWordPart(next) && next != '%';
    }
    return isOneOf(next, ",:") && at(text, index + 2) == '\'';
  }

  private boolean endsWord(int index) {
    int next = index + 1;
    while (next - index < LONGEST_CLOSING && isOneOf(at(text, next), "*_~.,:;!?')]")) {
      next++;
    }
    return at(text, next) == GAP || Characters.isUnspaced(at(text, next));
  }

  private boolean resumesSentence(int index) {
    char character = text.charAt(index);
    char previous = text.charAt(index - 1);
    if (Characters.isInnerPunctuation(character)) {
      return !isWordPart(previous) || !isWordPart(at(text, index + 1));
    }
    if (holdsUnspaced || !Characters.isUnspaced(character)) {
      return false;
    }
    holdsUnspaced = true;
    // Japanese goes on with a particle, and particles are written in hiragana.
    return isAsciiAlphanumeric(previous)
        || isOneOf(previous, ",.;!)")
        || (previous == '/' && UnicodeScript.of(character) == UnicodeScript.HIRAGANA);
  }
}
