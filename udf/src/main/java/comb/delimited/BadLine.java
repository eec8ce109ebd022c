package comb.delimited;

import comb.common.CombException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Why a line or a value cannot be read. It has no stack trace: a file may hold millions. */
public final class BadLine extends CombException {
  private static final long serialVersionUID = 1;

  public BadLine(String format, @Nullable Object... values) {
    super(values.length == 0 ? format : String.format(Locale.ROOT, format, values));
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }

  public String reason() {
    return cause(this);
  }
}
