package comb.typed;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import comb.delimited.BadLine;
import comb.delimited.Ids;
import comb.delimited.Role;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Tables and typed files give each value as a cell: null, a Long, Float, Double, BigDecimal,
 * Instant or {@link Bytes}, or else the {@link BadLine} that says why there is none.
 */
public final class Cells {
  private Cells() {}

  /** The id that a text file with the same value would give. */
  public static Bytes id(@Nullable Object cell, Role role) {
    if ((cell instanceof Float && Math.ulp((Float) cell) > 1)
        || (cell instanceof Double && Math.ulp((Double) cell) > 1)) {
      throw Ids.rounded(cell.toString(), role, "floating point");
    }
    Bytes text = text(cell);
    return new Bytes(text.array, text.from, Ids.end(text.array, text.from, text.to, role));
  }

  /** Empty for null. */
  public static Bytes text(@Nullable Object cell) {
    if (cell instanceof BadLine) {
      throw (BadLine) cell;
    } else if (cell == null || cell instanceof Bytes) {
      return cell == null ? Bytes.NONE : (Bytes) cell;
    }
    String text = cell.toString();
    if (cell instanceof Instant) {
      text = text.replace("T00:00:00Z", "").replace('T', ' ').replace("Z", "");
    } else if (cell instanceof BigDecimal || text.contains(".")) {
      text = new BigDecimal(text).stripTrailingZeros().toPlainString();
    }
    return of(text);
  }

  public static Bytes of(String text) {
    return new Bytes(text.getBytes(UTF_8));
  }
}
