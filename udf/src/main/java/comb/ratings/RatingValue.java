package comb.ratings;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.delimited.BadLine;
import comb.delimited.Delimiter;
import comb.delimited.Role;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** A rating as a whole number of millionths, which makes every sum exact. */
public final class RatingValue {
  public static final int DECIMAL_PLACES = 6;

  /** Stands for the value of an event, such as a view. It is below every rating. */
  public static final long EVENT = -100_000_000_000_001L;

  /** Strengths are kept around this number, far above every rating. */
  private static final long STRENGTHS = 1L << 61;

  /** Sums of squares of such ratings fit 128 bits for any number of users. */
  private static final long LARGEST = 100_000_000;

  private static final double MILLION = 1e6;
  private static final int LONGEST_TEXT = 100;
  private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

  private RatingValue() {}

  /** What messages call a value. */
  public static String label(boolean isStrength) {
    return isStrength ? Role.STRENGTH : Role.RATING.label();
  }

  /** As {@link #parse(String, String)}, for text in a file, which may have a decimal comma. */
  public static long parse(String text, Delimiter delimiter, String label) {
    if (text.indexOf(',') < 0) {
      return parse(text, label);
    }
    if (delimiter != Delimiter.SEMICOLON && THOUSANDS.matcher(text).matches()) {
      throw new BadLine(
          "the comma in the " + label + " " + quote(text) + " may mark thousands or decimals");
    }
    return millionths(text.replace(',', '.'), text, label);
  }

  /** Rounds half away from zero. Throws {@link BadLine} for text that is no such value. */
  public static long parse(String text, String label) {
    return millionths(text, text, label);
  }

  /** The millionths of the decimal number that {@code value} prints as. */
  public static long of(double value, String label) {
    double rounded = Math.rint(value * MILLION);
    boolean exact = rounded / MILLION == value && Math.abs(value) <= LARGEST;
    return exact ? (long) rounded : parse(Double.toString(value), label);
  }

  /** Marks a value as a strength. */
  public static long strength(long millionths) {
    if (Math.abs(millionths) >= STRENGTHS / 2) {
      throw new CombException(
          "a user's strengths for one item add up to too much; divide all by one number");
    }
    return STRENGTHS + millionths;
  }

  public static boolean isRating(long stored) {
    return stored != EVENT && !isStrength(stored);
  }

  public static boolean isStrength(long stored) {
    return stored > STRENGTHS / 2;
  }

  /** The value without its mark. An event counts as 1. */
  public static long plain(long stored) {
    return stored == EVENT ? (long) MILLION : isStrength(stored) ? stored - STRENGTHS : stored;
  }

  /**
   * What a value counts for in scores and votes. A strength counts by its fourth root: undamped,
   * one purchase would drown all that a user has viewed.
   */
  public static long counted(long stored) {
    return isStrength(stored)
        ? Math.round(Math.sqrt(Math.sqrt(toDouble(Math.max(0, plain(stored))))) * MILLION)
        : plain(stored);
  }

  /** Stops a job if rounding has left nothing of a rating. */
  public static long unlessLost(long millionths, String written) {
    if (millionths == 0 && written.matches("[^eE]*[1-9].*")) {
      throw new CombException(
          "rounding to six places would make the rating "
              + quote(written)
              + " 0; multiply all ratings by one number, or round them yourself");
    }
    return millionths;
  }

  public static double toDouble(long millionths) {
    return millionths / MILLION;
  }

  private static long millionths(String text, String written, String label) {
    BigDecimal value;
    try {
      // Word processors and some spreadsheets write a true minus sign.
      value = new BigDecimal(text.length() > LONGEST_TEXT ? "" : text.replace('−', '-'));
    } catch (NumberFormatException e) {
      // The second is Hive's NULL, and what a null in JSON, Parquet or ORC becomes.
      String fault =
          text.isEmpty()
              ? "is empty"
              : text.equals("\\N") ? "is missing" : quote(written) + " is no number";
      throw new BadLine("the " + label + " " + fault);
    }
    if (value.abs().compareTo(BigDecimal.valueOf(LARGEST)) > 0) {
      throw new BadLine(
          "the " + label + " " + quote(written) + " is beyond the limit of 100,000,000");
    }
    // Rounding 1e-999999999 would build a number with a billion digits.
    if ((long) value.precision() - value.scale() < -DECIMAL_PLACES) {
      return 0;
    }
    return value.setScale(DECIMAL_PLACES, RoundingMode.HALF_UP).unscaledValue().longValue();
  }
}
