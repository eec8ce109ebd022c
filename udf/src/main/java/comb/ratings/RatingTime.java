package comb.ratings;

import comb.common.Decoding;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A rating's time as a long that sorts in time order. A time that cannot be read is no error until
 * it is needed.
 *
 * <p>The upper bits hold the seconds, or whatever a number counts; the lower hold millionths.
 */
public final class RatingTime {
  public static final long NONE = Long.MIN_VALUE;
  public static final long UNREADABLE = Long.MAX_VALUE;
  public static final int FRACTION_BITS = 20;

  /** Microsecond and nanosecond clocks count past this, and leave no room for a fraction. */
  private static final long LARGEST_WITH_FRACTION = 1L << (62 - FRACTION_BITS);

  private static final long LARGEST = 4_000_000_000_000_000_000L;
  private static final int SAFE_DIGITS = 18;

  /** Not exponents: a spreadsheet's 9E+08 has lost the digits that tell two times apart. */
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,19}([.,]\\d{0,20})?");

  private static final Pattern MISSING = Pattern.compile("(?i)nat|nan|n/?a|null|none|\\\\N|-");
  private static final Pattern ISO =
      Pattern.compile(
          "(?i)(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)"
              + "(?:[T ](\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?"
              + " ?(?:Z|UTC|GMT|([-+]\\d\\d(?::?\\d\\d)?))?)?");

  private RatingTime() {}

  public static long parse(byte[] bytes, int from, int to) {
    if (from == to) {
      return NONE;
    }
    long whole = 0;
    for (int i = from; i < to; i++) {
      int digit = bytes[i] - '0';
      if (digit < 0 || digit > 9 || i - from == SAFE_DIGITS) {
        return parse(Decoding.utf8(bytes, from, to));
      }
      whole = whole * 10 + digit;
    }
    return of(whole, 0);
  }

  public static boolean isDate(String text) {
    return ISO.matcher(text).matches();
  }

  private static long parse(String text) {
    Matcher date = ISO.matcher(text);
    if (date.matches()) {
      try {
        return ofDate(date);
      } catch (DateTimeException e) {
        return UNREADABLE;
      }
    }
    if (NUMBER.matcher(text).matches()) {
      return ofNumber(new BigDecimal(text.replace(',', '.')));
    }
    return MISSING.matcher(text).matches() ? NONE : UNREADABLE;
  }

  public static long ofNumber(long number) {
    return number > LARGEST || number < -LARGEST_WITH_FRACTION ? UNREADABLE : of(number, 0);
  }

  public static long ofNumber(double number) {
    return Double.isFinite(number) ? ofNumber(BigDecimal.valueOf(number)) : NONE;
  }

  private static long ofNumber(BigDecimal number) {
    if (number.compareTo(BigDecimal.valueOf(LARGEST)) > 0
        || number.compareTo(BigDecimal.valueOf(-LARGEST_WITH_FRACTION)) < 0) {
      return UNREADABLE;
    }
    return of(number.longValue(), number.remainder(BigDecimal.ONE).movePointRight(6).intValue());
  }

  /** A date without a zone is in UTC, so that the result is the same in every place. */
  private static long ofDate(Matcher date) {
    long seconds =
        LocalDate.of(number(date, 1), number(date, 2), number(date, 3))
            .atTime(LocalTime.of(number(date, 4), number(date, 5), number(date, 6)))
            .toEpochSecond(date.group(8) == null ? ZoneOffset.UTC : ZoneOffset.of(date.group(8)));
    String fraction = date.group(7) == null ? "" : date.group(7);
    return of(seconds, Integer.parseInt((fraction + "000000").substring(0, 6)));
  }

  private static int number(Matcher date, int group) {
    return date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
  }

  public static long of(long whole, int millionths) {
    return whole < LARGEST_WITH_FRACTION
        ? (whole << FRACTION_BITS) + millionths
        : (LARGEST_WITH_FRACTION << FRACTION_BITS) + whole;
  }
}
