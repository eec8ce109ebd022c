package comb.hive.source;

import comb.script.Quoting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A user's table, view or query, as a job sees it. */
public final class UserRows {
  /** What messages call it. */
  public final String label;

  /** By column, in order. */
  public final Map<String, String> types;

  /** The text that stands for NULL in some columns. */
  public final Map<String, String> nulls = new HashMap<>();

  /** See {@link Totals}. */
  public boolean hasFilteredTotals;

  /** Whether it is a view or a query. */
  public boolean isQuery;

  private final String from;
  private final UnaryOperator<String> sealer;

  /** {@code from} follows FROM. {@code sealer} makes a query mean the same wherever it stands. */
  public UserRows(
      String label, String from, Map<String, String> types, UnaryOperator<String> sealer) {
    this.label = label;
    this.from = from;
    this.types = types;
    this.sealer = sealer;
  }

  public List<String> names() {
    return new ArrayList<>(types.keySet());
  }

  /** {@code filter} is the user's own condition. */
  public String select(String columns, @Nullable String filter) {
    String query = "SELECT " + columns + " FROM " + from;
    // The line end closes a comment.
    return filter == null ? query : sealer.apply(query + " WHERE (" + Quoting.code(filter) + "\n)");
  }
}
