package comb.launcher.output;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Values as text, the same in every locale and on every JDK. */
final class Cells {
  private Cells() {}

  /** NULL is empty. */
  static String text(@Nullable Object value, String column) {
    if (value instanceof Nested nested) {
      return nested.join(column.equals("words") ? " " : " | ");
    }
    if (value instanceof Double number) {
      // The shortest digits that read back as the same number.
      return NumberOutput.toString(number, true);
    }
    if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString();
    }
    return value == null ? "" : value.toString();
  }
}
