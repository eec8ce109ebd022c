package comb.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.delimited.Columns;
import comb.delimited.Head;
import comb.ratings.RatingTime;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows that have named columns, as Hive's Ctrl-A text under a header that is marked as one. So
 * Parquet, ORC and JSON are read by the same rules as any file.
 */
public abstract class RowText extends Pieces {
  private static final byte SEPARATOR = 1;
  static final String MISSING = "\\N";

  /** Past this a double may be a whole number only by rounding. */
  private static final double LARGEST_EXACT = 1L << 53;

  private static final int MOST_SPELLINGS = 1000;

  private final Map<Double, byte[]> spellings = new HashMap<>();
  private byte[] text = new byte[1 << 16];
  private int length;

  /** Adds some rows, and gives false if none was left. */
  protected abstract boolean addRows() throws IOException;

  /** How many there are in all, or 0 if that is not known beforehand. */
  public long rows() {
    return 0;
  }

  /** Adds the header for those of the {@code names} that are needed, and gives their places. */
  protected final int[] addHeader(List<String> names, Columns columns) {
    // Hive names the columns of its own files by their places.
    if (!names.isEmpty() && names.stream().allMatch(name -> name.matches("_col\\d+"))) {
      return IntStream.range(0, names.size()).toArray();
    }
    int[] needed = columns.needed(names);
    text[length++] = Head.DECLARED;
    Arrays.stream(needed).forEach(column -> add(names.get(column)));
    endRow();
    return needed;
  }

  @Override
  protected final @Nullable InputStream nextPiece() throws IOException {
    if (length == 0 && !addRows()) {
      return null;
    }
    InputStream piece = new ByteArrayInputStream(text, 0, length);
    length = 0;
    return piece;
  }

  protected final void addMissing() {
    add(MISSING);
  }

  protected final void add(String value) {
    byte[] bytes = value.getBytes(UTF_8);
    add(bytes, 0, bytes.length);
  }

  /** A line end or the like in a value becomes a space. */
  protected final void add(byte[] value, int from, int count) {
    reserve(count);
    for (int i = from; i < from + count; i++) {
      text[length++] =
          value[i] >= 0 && value[i] <= '\r' && value[i] != '\t' ? (byte) ' ' : value[i];
    }
    text[length++] = SEPARATOR;
  }

  protected final void add(long value) {
    if (value < 0) {
      add(Long.toString(value));
      return;
    }
    reserve(20);
    for (long rest = value; rest >= 10; rest /= 10) {
      length++;
    }
    int at = length++;
    long rest = value;
    do {
      text[at--] = (byte) ('0' + rest % 10);
      rest /= 10;
    } while (rest > 0);
    text[length++] = SEPARATOR;
  }

  /** With {@code isFloat}, as a float prints: widened, 1234.1 would be 1234.099976. */
  protected final void add(double value, boolean isFloat) {
    if (value == Math.rint(value) && Math.abs(value) <= LARGEST_EXACT) {
      add((long) value);
    } else if (!Double.isFinite(value)) {
      add(Double.toString(value));
    } else {
      if (spellings.size() == MOST_SPELLINGS) {
        spellings.clear();
      }
      byte[] spelled =
          spellings.computeIfAbsent(
              value,
              key ->
                  new BigDecimal(isFloat ? Float.toString((float) value) : Double.toString(value))
                      .toString()
                      .getBytes(UTF_8));
      add(spelled, 0, spelled.length);
    }
  }

  protected final void add(BigDecimal value) {
    add(value.stripTrailingZeros().toPlainString());
  }

  protected final void addTime(long microseconds) {
    if (Math.abs(microseconds / 1_000_000) >= RatingTime.MOST_SECONDS) {
      // As seconds, a date such as 9999-12-31 would be taken for milliseconds.
      add(Long.signum(microseconds) * (RatingTime.MOST_SECONDS - 1));
    } else if (microseconds % 1_000_000 == 0) {
      add(microseconds / 1_000_000);
    } else {
      add(BigDecimal.valueOf(microseconds, 6));
    }
  }

  /** A row needs at least one value. */
  protected final void endRow() {
    text[length - 1] = '\n';
  }

  private void reserve(int bytes) {
    if (length + bytes + 1 > text.length) {
      text = Arrays.copyOf(text, 2 * (length + bytes + 1));
    }
  }
}
