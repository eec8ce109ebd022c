package comb.hive.source;

import comb.common.CombException;
import comb.hive.session.Statement;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.AbstractSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/**
 * Refuses the correlated subqueries that Hive's planner turns into wrong joins. No setting mends
 * them.
 */
public final class SubqueryCheck extends AbstractSemanticAnalyzerHook {
  private static final Pattern NESTED = Pattern.compile("(?is)\\(.*\\bSELECT\\b");

  private boolean readsRows;

  @Override
  public ASTNode preAnalyze(HiveSemanticAnalyzerHookContext context, ASTNode tree)
      throws SemanticException {
    check(tree, "", (HiveConf) context.getConf());
    readsRows =
        !tree.getText().matches("TOK_(CREATE|ALTER)VIEW.*")
            && !Statement.find(tree, "TOK_QUERY").isEmpty();
    return tree;
  }

  /** Only now are the views known. */
  @Override
  public void postAnalyze(
      HiveSemanticAnalyzerHookContext context, List<Task<? extends Serializable>> tasks)
      throws SemanticException {
    // A view with a fault can still be shown, replaced and dropped.
    if (!readsRows) {
      return;
    }
    for (ReadEntity read : context.getInputs()) {
      Table view = read.getTable();
      if (view != null && view.isView() && NESTED.matcher(view.getViewExpandedText()).find()) {
        try {
          HiveConf conf = (HiveConf) context.getConf();
          String place = "in the view " + view.getTableName() + ", ";
          check(Statement.parse(view.getViewExpandedText(), conf), place, conf);
        } catch (IOException | ParseException e) {
          throw new SemanticException(e);
        }
      }
    }
  }

  private static void check(ASTNode tree, String place, HiveConf conf) throws SemanticException {
    for (String token : new String[] {"TOK_SELECT", "TOK_SELECTDI", "TOK_WHERE", "TOK_HAVING"}) {
      for (ASTNode clause : Statement.find(tree, token)) {
        List<Subquery> subqueries =
            Subquery.in(clause, clause, from -> Sources.columnsOf(from, tree, conf));
        for (int i = 0; i < subqueries.size(); i++) {
          String fault = fault(subqueries.get(i), subqueries.subList(i + 1, subqueries.size()));
          if (!fault.isEmpty()) {
            throw new SemanticException(new CombException(place + fault).getMessage());
          }
        }
      }
    }
  }

  /** Empty if it has none. {@code later} are those that follow it in its clause. */
  private static String fault(Subquery subquery, List<Subquery> later) {
    if (subquery.matchesNulls()) {
      return "Hive misses rows with a NULL if a subquery compares an outer column under OR, IF or the like;"
          + " write a subquery for each side of the OR, or use a JOIN";
    } else if (subquery.hasLoneHaving() && subquery.isCorrelated()) {
      return "Hive goes wrong on a HAVING without GROUP BY in a correlated subquery; compare outside it, as in (SELECT count(*) ...) < 2";
    } else if (subquery.isSemiJoin() || !subquery.isCorrelated()) {
      return "";
    } else if (later.stream().anyMatch(each -> each.isSemiJoin() && !each.isCorrelated())) {
      return "Hive reads the wrong column for an IN that follows a correlated subquery; put the IN first";
    } else if (!subquery.isScalar()) {
      return subquery.comparesUnequally() && !subquery.isAntiJoin()
          ? "Hive repeats rows for an IN or EXISTS that compares with outer columns other than by =,"
              + " unless it is a condition of its own; write it as (SELECT count(*) ...) > 0"
          : "";
    } else if (subquery.computesWithoutRows()) {
      return "Hive gives NULL for a correlated subquery that finds no rows;"
          + " select only the aggregate there, and do the rest outside, as in coalesce((SELECT sum(x) ...), 0)";
    }
    return later.stream().anyMatch(each -> each.isScalar() && each.isCorrelated())
        ? "Hive mixes up the values of two correlated subqueries;"
            + " move one into a SELECT of its own, as in FROM (SELECT ...) t"
        : "";
  }
}
