package comb.hive.session;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.parse.ParseException;

/**
 * ROLLUP, CUBE and GROUPING SETS. Hive's cost-based planner forgets that a column which a WHERE
 * holds constant is NULL in their totals, and it must be switched off before a query is analysed.
 * The rule at fault cannot be left out alone: without it, a UNION with a NULL column goes wrong.
 */
public final class Totals {
  public static final String COST_BASED = "hive.cbo.enable";
  public static final String TOKENS = "TOK_((ROLLUP|CUBE)_GROUPBY|GROUPING_SETS)";

  /** It only spares most queries a second parse. */
  private static final Pattern WORDS = Pattern.compile("(?i)ROLLUP|CUBE|GROUPING");

  private Totals() {}

  public static boolean areIn(String query, HiveConf conf) {
    return WORDS.matcher(query).find() && mayHave(query, TOKENS, conf);
  }

  /** Of a query, if any, and the views that it reads: whether one has them, and one a WHERE. */
  public static boolean areFilteredIn(String query, Collection<ReadEntity> read, HiveConf conf) {
    List<String> texts = new ArrayList<>(Collections.singleton(query));
    read.stream()
        .map(ReadEntity::getTable)
        .filter(table -> table != null && table.isView())
        .forEach(view -> texts.add(view.getViewExpandedText()));
    texts.remove("");
    return texts.stream().anyMatch(text -> areIn(text, conf))
        && texts.stream().anyMatch(text -> mayHave(text, "TOK_WHERE", conf));
  }

  /** A statement does not parse while it has a variable in it. */
  private static boolean mayHave(String query, String tokens, HiveConf conf) {
    try {
      return new Statement(Statement.parse(query, conf)).has(tokens);
    } catch (ParseException | IOException e) {
      return true;
    }
  }
}
