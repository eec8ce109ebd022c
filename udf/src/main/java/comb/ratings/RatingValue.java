package comb.ratings;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.delimited.BadLine;
import comb.delimited.Delimiter;
import comb.delimited.Role;
import comb.typed.Cells;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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
  private static final String NULL = "\\N";
  private static final Pattern NOT_ZERO = Pattern.compile("[^eE]*[1-9].*");
  private static final int LONGEST_TEXT = 100;
  private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

  private RatingValue() {}

  /**
   * One of the {@link Cells}, or a field that is followed by {@code delimiter}. It rounds half away
   * from zero, and throws {@link BadLine} if the cell is no such value.
   */
  public static long of(@Nullable Object cell, Delimiter delimiter, String label) {
    if (cell instanceof Number && !(cell instanceof BigDecimal)) {
      double value = ((Number) cell).doubleValue();
      double rounded = Math.rint(value * MILLION);
      if (rounded / MILLION == value && Math.abs(value) <= LARGEST) {
        return (long) rounded;
      }
    }
    String text = written(cell);
    if (text.contains(",")
        && delimiter != Delimiter.SEMICOLON
        && THOUSANDS.matcher(text).matches()) {
      throw new BadLine(
          "the comma in the %s %s may mark thousands or decimals", label, quote(text));
    }
    return millionths(text, label);
  }

  /** As it prints: widened to a double, the float 1234.1 would be 1234.099976. */
  private static String written(@Nullable Object cell) {
    return cell instanceof Number
        ? cell.toString()
        : cell == null ? NULL : Cells.text(cell).text().trim();
  }

  public static boolean isValue(String text, Delimiter delimiter) {
    try {
      of(Cells.of(text), delimiter, "");
      return true;
    } catch (BadLine e) {
      return false;
    }
  }

  /** Of a column, some of whose cells may say "N/A" or the like. */
  public static boolean couldBeRatings(List<String> texts, Delimiter delimiter) {
    return texts.stream().anyMatch(text -> isValue(text, delimiter))
        && texts.stream()
            .allMatch(
                text -> isValue(text, delimiter) || RatingTime.MISSING.matcher(text).matches());
  }

  /** What is kept of a cell. A strength may fade to nothing. */
  public static long stored(@Nullable Object cell, Delimiter delimiter, boolean isStrength) {
    long millionths = of(cell, delimiter, isStrength ? Role.STRENGTH : "rating");
    if (millionths == 0 && !isStrength && NOT_ZERO.matcher(written(cell)).matches()) {
      throw new CombException(
          "rounding to six places would make the rating %s 0; multiply all ratings by one number, or round them yourself",
          quote(written(cell)));
    }
    return isStrength ? strength(millionths) : millionths;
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

  /** Whether it is strengths that leave nothing, as of a purchase and its return. */
  public static boolean isUndone(long stored) {
    return isStrength(stored) && plain(stored) <= 0;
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

  public static double toDouble(long millionths) {
    return millionths / MILLION;
  }

  private static long millionths(String text, String label) {
    BigDecimal value;
    try {
      // Word processors and some spreadsheets write a true minus sign.
      value =
          new BigDecimal(
              text.length() > LONGEST_TEXT ? "" : text.replace(',', '.').replace('−', '-'));
    } catch (NumberFormatException e) {
      String fault = text.equals(NULL) ? "is missing" : quote(text) + " is no number";
      throw new BadLine("the %s %s", label, text.isEmpty() ? "is empty" : fault);
    }
    if (value.abs().compareTo(BigDecimal.valueOf(LARGEST)) > 0) {
      throw new BadLine("the %s %s is beyond the limit of 100,000,000", label, quote(text));
    }
    // Rounding 1e-999999999 would build a number with a billion digits.
    if ((long) value.precision() - value.scale() < -DECIMAL_PLACES) {
      return 0;
    }
    return value.setScale(DECIMAL_PLACES, RoundingMode.HALF_UP).unscaledValue().longValue();
  }
}
