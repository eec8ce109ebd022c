package comb.delimited;

import comb.common.ByteScanner;

/**
 * Splits many lines at once, as long as they are plain: ASCII without spaces or quotes, and the
 * same number of fields, none empty. Most lines are, and {@link Fields} takes twice as long over
 * them.
 */
public final class PlainLines {
  /** Few enough that their text stays in the nearest cache. */
  private static final int MOST_FIELDS = 1024;

  /** Where each field starts and ends, line after line; then where the next line starts. */
  public final int[] starts = new int[MOST_FIELDS + 1];

  public final int[] ends = new int[MOST_FIELDS];

  /** Gives the number of plain lines at {@code from}, each with its line end. */
  public int split(ByteScanner text, int from, int to, Delimiter delimiter, int fields) {
    byte[] bytes = text.array;
    int mark = delimiter.text.charAt(0);
    int width = delimiter.text.length();
    // So that the byte after a field's end can be read.
    int limit = to - 2;
    int at = from;
    int field = 0;
    for (int left = fields; field < MOST_FIELDS && at < limit; field++) {
      int end = text.findUnusual(at, limit, mark);
      starts[field] = at;
      ends[field] = end;
      if (end == at) {
        return field / fields;
      } else if (--left > 0 && bytes[end] == mark && bytes[end + width - 1] == mark) {
        at = end + width;
      } else if (left == 0
          && (bytes[end] == '\n' || (bytes[end] == '\r' && bytes[end + 1] == '\n'))) {
        at = end + (bytes[end] == '\n' ? 1 : 2);
        left = fields;
      } else {
        return field / fields;
      }
    }
    starts[field] = at;
    return field / fields;
  }
}
