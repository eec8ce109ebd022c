package comb.text.regex;

import comb.text.unicode.Utf8;

/** A line as RE2/J reads it: a stand-in for each character, between two line feeds. */
final class StandInLine implements CharSequence {
  private final StringBuilder standIns;
  private long reads;

  StandInLine(Alphabet alphabet, byte[] text, int start, int end) {
    standIns = new StringBuilder(end - start + 2).append('\n');
    for (int at = start; at < end; ) {
      int codePoint = Utf8.codePointAt(text, at, end);
      standIns.append(Re2Syntax.standIn(alphabet, alphabet.symbolOf(codePoint)));
      at += Utf8.length(codePoint);
    }
    standIns.append('\n');
  }

  /** How many characters were read so far, which measures the work done on the line. */
  long reads() {
    return reads;
  }

  @Override
  public char charAt(int index) {
    reads++;
    return standIns.charAt(index);
  }

  @Override
  public int length() {
    return standIns.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return standIns.subSequence(start, end);
  }

  @Override
  public String toString() {
    return standIns.toString();
  }
}
