package comb.ratings;

import comb.common.Bytes;
import comb.common.Decoding;
import comb.delimited.BadLine;
import comb.typed.Cells;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * A rating's time as a long that sorts in time order. A time that cannot be read is no error until
 * it is needed.
 *
 * <p>The upper bits hold the seconds since 1970, and the lower the nanoseconds.
 */
public final class RatingTime {
  public static final long NONE = Long.MIN_VALUE;
  public static final long UNREADABLE = Long.MAX_VALUE;
  public static final int FRACTION_BITS = 30;

  /** In the year 2223. A number from here on counts a unit that is a thousand times finer. */
  private static final long MOST_SECONDS = 8_000_000_000L;

  private static final int MOST_DIGITS = 19;
  private static final long BILLION = 1_000_000_000;

  /** Not exponents: a spreadsheet's 9E+08 has lost the digits that tell two times apart. */
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,19}([.,]\\d{0,20})?");

  private static final String PLAIN_DATE = "0000-00-00T00:00:00Z";
  static final Pattern MISSING = Pattern.compile("(?i)nat|nan|#?n/?a|null|none|\\\\N|-");
  private static final Pattern ISO =
      Pattern.compile(
          "(?i)(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)"
              + "(?:[T ](\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?"
              + " ?(?:Z|UTC|GMT|([-+]\\d\\d(?::?\\d\\d)?))?)?");

  private RatingTime() {}

  public static boolean isKnown(long time) {
    return time != NONE && time != UNREADABLE;
  }

  /** Whether it is known, and not just as early or as late as can be. */
  public static boolean isExact(long time) {
    return Math.abs(time >> FRACTION_BITS) < MOST_SECONDS;
  }

  public static Instant toInstant(long time) {
    return Instant.ofEpochSecond(time >> FRACTION_BITS, time & (1 << FRACTION_BITS) - 1);
  }

  /** One of the {@link Cells}. */
  public static long of(@Nullable Object cell) {
    if (cell instanceof Long) {
      return ofNumber((Long) cell, 0);
    } else if (cell instanceof Instant) {
      Instant time = (Instant) cell;
      return of(time.getEpochSecond(), time.getNano());
    } else if (cell instanceof BadLine) {
      return UNREADABLE;
    }
    Bytes text = Cells.text(cell);
    return parse(text.array, text.from, text.to);
  }

  public static long parse(byte[] bytes, int from, int to) {
    if (from == to) {
      return NONE;
    }
    long whole = 0;
    for (int i = from; i < to; i++) {
      int digit = bytes[i] - '0';
      if (digit < 0 || digit > 9 || i - from == MOST_DIGITS) {
        long plain = ofPlainDate(bytes, from, to);
        return plain == NONE ? parse(Decoding.utf8(bytes, from, to)) : plain;
      }
      whole = whole * 10 + digit;
    }
    // Nineteen digits may overflow.
    return whole < 0 ? UNREADABLE : ofNumber(whole, 0);
  }

  /** The usual forms need no regular expression, which is ten times as slow. NONE for others. */
  private static long ofPlainDate(byte[] bytes, int from, int to) {
    int length = to - from;
    if (length != 10 && length != PLAIN_DATE.length() - 1 && length != PLAIN_DATE.length()) {
      return NONE;
    }
    int[] parts = new int[7];
    for (int i = 0, part = 0; i < length; i++) {
      int next = i == 10 && bytes[from + i] == ' ' ? 'T' : bytes[from + i];
      if (PLAIN_DATE.charAt(i) == '0' && next >= '0' && next <= '9') {
        parts[part] = 10 * parts[part] + next - '0';
      } else if (next == PLAIN_DATE.charAt(i)) {
        part++;
      } else {
        return NONE;
      }
    }
    return ofDate(part -> parts[part - 1], ZoneOffset.UTC, 0);
  }

  public static boolean isDate(String text) {
    return ISO.matcher(text).matches();
  }

  private static long parse(String text) {
    Matcher date = ISO.matcher(text);
    try {
      if (date.matches()) {
        // A date without a zone is in UTC, so that the result is the same in every place.
        return ofDate(
            part -> NumberUtils.toInt(date.group(part)),
            ZoneOffset.of(Objects.toString(date.group(8), "Z")),
            Integer.parseInt(StringUtils.rightPad(Objects.toString(date.group(7), ""), 9, '0')));
      } else if (NUMBER.matcher(text).matches()) {
        BigDecimal number = new BigDecimal(text.replace(',', '.'));
        BigDecimal whole = number.setScale(0, RoundingMode.FLOOR);
        return ofNumber(
            whole.longValueExact(), number.subtract(whole).movePointRight(9).intValue());
      }
      return MISSING.matcher(text).matches() ? NONE : UNREADABLE;
    } catch (DateTimeException | ArithmeticException outOfRange) {
      return UNREADABLE;
    }
  }

  /** Its size gives its unit: seconds, milliseconds, microseconds or nanoseconds. */
  private static long ofNumber(long whole, int billionths) {
    if (whole >= 0 && whole < MOST_SECONDS) {
      // The usual case needs no division.
      return of(whole, billionths);
    }
    long perSecond = 1;
    while (perSecond < BILLION && Math.abs(whole / perSecond) >= MOST_SECONDS) {
      perSecond *= 1000;
    }
    long fraction = (Math.floorMod(whole, perSecond) * BILLION + billionths) / perSecond;
    return of(Math.floorDiv(whole, perSecond), (int) fraction);
  }

  /** The parts count from 1, the year, to 6, the second. */
  private static long ofDate(IntUnaryOperator parts, ZoneOffset zone, int billionths) {
    try {
      LocalDate day = LocalDate.of(parts.applyAsInt(1), parts.applyAsInt(2), parts.applyAsInt(3));
      LocalDateTime time =
          day.atTime(parts.applyAsInt(4), parts.applyAsInt(5), parts.applyAsInt(6));
      return of(time.toEpochSecond(zone), billionths);
    } catch (DateTimeException noSuchDay) {
      return UNREADABLE;
    }
  }

  /** Far dates, such as 9999-12-31, are all as late as can be. */
  public static long of(long seconds, int billionths) {
    return (Math.max(-MOST_SECONDS, Math.min(MOST_SECONDS, seconds)) << FRACTION_BITS) + billionths;
  }
}
