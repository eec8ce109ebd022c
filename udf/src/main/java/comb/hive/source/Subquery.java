package comb.hive.source;

import comb.hive.session.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** A subquery in an expression, as Hive has parsed it. */
final class Subquery {
  private static final String TOKEN = "TOK_SUBQUERY_EXPR";

  /** Functions that may give a value for the NULL of an aggregate over no rows. */
  private static final String NULL_PROOF = "coalesce|nvl|ifnull|if|when|case|(tok_)?is(not)?null";

  private final ASTNode node;

  /** Those of the WHERE or HAVING that it stands in. */
  private final List<ASTNode> conditions;

  /** Its SELECT, WHERE and so on. */
  private final List<ASTNode> clauses;

  private final Set<String> outerTables;

  /** {@code tables} are the aliases of the whole statement. */
  private Subquery(ASTNode node, ASTNode clause, Set<String> tables) {
    this.node = node;
    conditions = terms(clause);
    ASTNode query = (ASTNode) node.getChild(1);
    clauses = Statement.children((ASTNode) query.getChild(query.getChildCount() - 1));
    outerTables = new HashSet<>(tables);
    outerTables.removeAll(aliases(query));
  }

  /** Those of an expression in a clause, from left to right, without any inside them. */
  static List<Subquery> in(ASTNode expression, ASTNode clause, Set<String> tables) {
    List<Subquery> found = new ArrayList<>();
    if (expression.getText().equals(TOKEN)) {
      found.add(new Subquery(expression, clause, tables));
    } else {
      Statement.children(expression).forEach(child -> found.addAll(in(child, clause, tables)));
    }
    return found;
  }

  /** What the tables and the subqueries in a FROM are called. */
  static Set<String> aliases(ASTNode tree) {
    Set<String> names = new HashSet<>();
    Statement.find(tree, "TOK_SUBQUERY").forEach(each -> names.add(Statement.nameIn(each)));
    for (ASTNode table : Statement.find(tree, "TOK_TABREF")) {
      names.add(Statement.nameIn(Statement.hasAlias(table) ? table : (ASTNode) table.getChild(0)));
    }
    return names;
  }

  /** The parts of a condition that AND joins. */
  private static List<ASTNode> terms(ASTNode condition) {
    List<ASTNode> terms = new ArrayList<>();
    if (is(condition, "and|tok_where|tok_having")) {
      Statement.children(condition).forEach(child -> terms.addAll(terms(child)));
    } else {
      terms.add(condition);
    }
    return terms;
  }

  /** Otherwise it follows IN or EXISTS. */
  boolean isScalar() {
    return node.getChild(0).getChildCount() == 0;
  }

  /** Whether its IN or EXISTS is a condition that every row must meet. */
  boolean isSemiJoin() {
    return !isScalar() && conditions.contains(node);
  }

  /** The same, after a NOT. */
  boolean isAntiJoin() {
    return conditions.stream().anyMatch(term -> is(term, "not|!") && node.equals(term.getChild(0)));
  }

  /** An outer column shows only by its table's name, but an EXISTS is of little use without one. */
  boolean isCorrelated() {
    return outerColumns((ASTNode) node.getChild(1)) > 0
        || (!isScalar() && is((ASTNode) node.getChild(0).getChild(0), "exists"));
  }

  /** Whether its WHERE compares a column of its own with an outer one, other than by equality. */
  boolean comparesUnequally() {
    return clauses("tok_where").stream()
        .flatMap(where -> terms(where).stream())
        .filter(term -> !is(term, "==?|<=>|or") && outerColumns(term) > 0)
        .anyMatch(term -> outerColumns(term) < Statement.find(term, "TOK_TABLE_OR_COL").size());
  }

  /** Whether it would give a value for no rows, other than a bare count. */
  boolean computesWithoutRows() {
    return clauses("tok_groupby").isEmpty()
        && clauses("tok_select").stream()
            .map(select -> (ASTNode) select.getChild(select.getChildCount() - 1).getChild(0))
            .anyMatch(value -> !calls(value, "count") && needsNoRows(value));
  }

  private static boolean needsNoRows(ASTNode value) {
    return calls(value, "count|" + NULL_PROOF)
        || (!calls(value, "sum|min|max|avg")
            && Statement.children(value).stream().anyMatch(Subquery::needsNoRows));
  }

  private long outerColumns(ASTNode tree) {
    return Statement.find(tree, ".").stream()
        .map(column -> (ASTNode) column.getChild(0))
        .filter(
            table -> is(table, "tok_table_or_col") && outerTables.contains(Statement.nameIn(table)))
        .count();
  }

  private List<ASTNode> clauses(String token) {
    return clauses.stream().filter(clause -> is(clause, token)).collect(Collectors.toList());
  }

  private static boolean calls(ASTNode value, String functions) {
    return is(value, "tok_function.*") && is((ASTNode) value.getChild(0), functions);
  }

  private static boolean is(ASTNode node, String pattern) {
    return node.getText().matches("(?i)" + pattern);
  }
}
