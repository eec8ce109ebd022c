package comb.hive.session;

import comb.hive.source.UserRows;
import org.jspecify.annotations.Nullable;

/**
 * How much of a statement is the user's, and so how much Hive has to choose. The least comes first.
 */
public enum Planning {
  OWN_TABLES,
  WHOLE_TABLE,
  USERS_SQL,

  /** SQL with the filtered {@link comb.script.Totals} that the cost-based planner gets wrong. */
  USERS_TOTALS;

  /** {@code filter} is the user's condition on the rows. */
  public static Planning of(UserRows rows, @Nullable String filter) {
    if (rows.hasFilteredTotals) {
      return USERS_TOTALS;
    }
    return rows.isQuery || filter != null ? USERS_SQL : WHOLE_TABLE;
  }

  /** For a statement that reads both. */
  public Planning with(Planning other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
