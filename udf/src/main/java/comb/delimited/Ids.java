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
   * The one rule for an id in any input: it ends before the ".0" or ".00" that follows a whole
   * number. Throws {@link BadLine} for a missing one.
   */
  public static int end(byte[] text, int from, int to, Role role) {
    int length = to - from;
    if (length == 0) {
      throw new BadLine("the " + role.label() + " is empty or NULL");
    }
    int point = to - 1;
    while (point > from && text[point] == '0') {
      point--;
    }
    if (text[point] == '.' && point > from && point < to - 1) {
      return isWhole(text, from, point) ? point : to;
    }
    // The last bytes spare most ids a closer look.
    boolean mayBeOdd =
        length > 4 ? text[to - 3] == '+' : text[to - 1] == 'N' || text[to - 1] == 'L';
    String id = mayBeOdd ? Decoding.utf8(text, from, to) : null;
    if (id != null && isMissing(id)) {
      throw new BadLine("the %s is %s, which marks a missing value", role.label(), id);
    } else if (id != null && ROUNDED.matcher(id).matches()) {
      throw rounded(id, role, "a spreadsheet");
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

  public static CombException rounded(String id, Role role, String culprit) {
    return new CombException(
        "the %s %s is an id that %s may have rounded, so several may have become one; export the data again, with that column as text",
        role.label(), quote(id), culprit);
  }
}
