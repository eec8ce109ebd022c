package comb.hive.input;

import comb.delimited.Columns;
import org.jspecify.annotations.Nullable;

/** What an input looks for in its files. */
public final class Wanted {
  /** Lines of any text. Binary files among others are skipped. */
  public static final Wanted TEXT = new Wanted(null, false);

  /** As {@link #TEXT}, with mail decoded. */
  public static final Wanted TEXT_AND_MAIL = new Wanted(null, true);

  final @Nullable Columns columns;
  final boolean decodesMail;

  private Wanted(@Nullable Columns columns, boolean decodesMail) {
    this.columns = columns;
    this.decodesMail = decodesMail;
  }

  /** Rows, which may also come from Parquet, ORC and JSON lines. */
  public static Wanted rows(Columns columns) {
    return new Wanted(columns, false);
  }
}
