package comb.hive.session;

/**
 * How much of a statement is the user's, and so how much Hive has to choose. The least comes first.
 */
public enum Planning {
  OWN_TABLES,
  WHOLE_TABLE,
  USERS_SQL,

  /** SQL with the filtered {@link Totals} that the cost-based planner gets wrong. */
  USERS_TOTALS;

  /** For a statement that reads both. */
  public Planning with(Planning other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
