package comb.script;

import java.util.regex.Pattern;

/**
 * ROLLUP, CUBE and GROUPING SETS. Hive's cost-based planner forgets that a column which a WHERE
 * holds constant is NULL in their totals, and it must be switched off before a query is analysed.
 * The rule at fault cannot be left out alone: without it, a UNION with a NULL column goes wrong.
 */
public final class Totals {
  public static final String COST_BASED = "hive.cbo.enable";
  private static final Pattern TOTALS = Pattern.compile("(?i)\\b(ROLLUP|CUBE|GROUPING\\s+SETS)\\b");
  private static final Pattern FILTER = Pattern.compile("(?i)\\bWHERE\\b");

  private Totals() {}

  public static boolean areIn(String query) {
    return TOTALS.matcher(query).find();
  }

  public static boolean areFilteredIn(String query) {
    return areIn(query) && FILTER.matcher(query).find();
  }
}
