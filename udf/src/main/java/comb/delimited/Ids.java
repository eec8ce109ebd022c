package comb.delimited;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.common.Decoding;
import java.util.regex.Pattern;

/** What other programs make of ids when they write a file. */
public final class Ids {
  private static final Pattern MISSING = Pattern.compile("\\\\N|NULL|NaN");
  private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[eE]\\+\\d\\d");

  private Ids() {}

  public static boolean isMissing(String text) {
    return text.isEmpty() || MISSING.matcher(text).matches();
  }

  /**
   * Where the id in a field that is not empty ends: before the ".0" with which pandas writes a
   * whole number. Throws {@link BadLine} for a missing one.
   */
  public static int end(byte[] text, int from, int to, Role role) {
    int length = to - from;
    if (length > 2 && text[to - 2] == '.') {
      return text[to - 1] == '0' && isWhole(text, from, to - 2) ? to - 2 : to;
    }
    if ((length <= 4 && (text[to - 1] == 'N' || text[to - 1] == 'L'))
        || (length > 4 && text[to - 3] == '+')) {
      check(Decoding.utf8(text, from, to), role);
    }
    return to;
  }

  private static boolean isWhole(byte[] text, int from, int to) {
    for (int at = text[from] == '-' && to - from > 1 ? from + 1 : from; at < to; at++) {
      if (text[at] < '0' || text[at] > '9') {
        return false;
      }
    }
    return true;
  }

  private static void check(String id, Role role) {
    if (isMissing(id)) {
      throw new BadLine("the " + role.label() + " is " + id + ", which marks a missing value");
    }
    if (ROUNDED.matcher(id).matches()) {
      throw new CombException(
          "the "
              + role.label()
              + " "
              + quote(id)
              + " is an id that a spreadsheet has rounded, so several may have become one;"
              + " export the data again, with that column as text");
    }
  }
}
