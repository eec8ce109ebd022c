package comb.hive.source;

import comb.common.CombException;
import comb.hive.session.Planning;
import comb.script.Quoting;
import java.util.Arrays;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.jspecify.annotations.Nullable;

/** A user's table, view or query, as a job sees it. */
public final class UserRows {
  /** What messages call it. */
  final String label;

  /** By column, in order. */
  final Map<String, String> types;

  /** See {@link Totals}. */
  boolean hasFilteredTotals;

  /** Null for a view or a query. */
  @Nullable Table table;

  private final String from;
  private final UnaryOperator<String> sealer;

  /** {@code from} follows FROM. {@code sealer} makes a query mean the same wherever it stands. */
  UserRows(String label, String from, Map<String, String> types, UnaryOperator<String> sealer) {
    this.label = label;
    this.from = from;
    this.types = types;
    this.sealer = sealer;
  }

  void require(String remedy, String... columns) {
    if (!types.keySet().containsAll(Arrays.asList(columns))) {
      throw new CombException(
          "%s lacks one of the columns %s; %s", label, String.join(", ", columns), remedy);
    }
  }

  /** {@code filter} is the user's own condition. */
  Planning planning(@Nullable String filter) {
    if (hasFilteredTotals) {
      return Planning.USERS_TOTALS;
    }
    return table == null || filter != null ? Planning.USERS_SQL : Planning.WHOLE_TABLE;
  }

  String select(String columns, @Nullable String filter) {
    String query = "SELECT " + columns + " FROM " + from;
    // The line end closes a comment.
    return filter == null ? query : sealer.apply(query + " WHERE (" + Quoting.code(filter) + "\n)");
  }
}
