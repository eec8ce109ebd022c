package comb.hive.source;

import comb.hive.session.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.jspecify.annotations.Nullable;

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

  private final Function<ASTNode, Set<String>> resolver;

  /** Where it names a table or a column that is not its own. Only some checks need them. */
  private @Nullable Set<ASTNode> outer;

  private Subquery(ASTNode node, ASTNode clause, Function<ASTNode, Set<String>> resolver) {
    this.node = node;
    this.resolver = resolver;
    conditions = terms(clause);
    ASTNode query = (ASTNode) node.getChild(1);
    clauses = Statement.children((ASTNode) query.getChild(query.getChildCount() - 1));
  }

  /**
   * Those of an expression in a clause, from left to right, without any inside them. {@code
   * resolver} gives the columns of a FROM.
   */
  static List<Subquery> in(
      ASTNode expression, ASTNode clause, Function<ASTNode, Set<String>> resolver) {
    List<Subquery> found = new ArrayList<>();
    if (expression.getText().equals(TOKEN)) {
      found.add(new Subquery(expression, clause, resolver));
    } else {
      Statement.children(expression).forEach(child -> found.addAll(in(child, clause, resolver)));
    }
    return found;
  }

  /** Each SELECT sees the names of its own FROM, and of those around it. */
  private void findOuter(ASTNode tree, Set<String> around, Set<ASTNode> found) {
    Set<String> names = new HashSet<>(around);
    if (is(tree, "tok_query") && is((ASTNode) tree.getChild(0), "tok_from")) {
      ASTNode from = (ASTNode) tree.getChild(0);
      names.addAll(resolver.apply(from));
      addTables(from, names);
    } else if (is(tree, "tok_table_or_col") && !names.contains(Statement.nameIn(tree))) {
      found.add(tree);
    }
    Statement.children(tree).forEach(child -> findOuter(child, names, found));
  }

  private static void addTables(ASTNode from, Set<String> names) {
    if (is(from, "tok_tabref|tok_subquery|tok_tabalias")) {
      boolean isBare = is(from, "tok_tabref") && !Statement.hasAlias(from);
      names.add(Statement.nameIn(isBare ? (ASTNode) from.getChild(0) : from));
    } else {
      Statement.children(from).forEach(child -> addTables(child, names));
    }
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

  boolean isCorrelated() {
    return outerColumns((ASTNode) node.getChild(1)) > 0;
  }

  /** Whether its WHERE compares a column of its own with an outer one, other than by equality. */
  boolean comparesUnequally() {
    return clauses("tok_where").stream()
        .flatMap(where -> terms(where).stream())
        .filter(term -> !is(term, "==?|<=>") && outerColumns(term) > 0)
        .anyMatch(term -> outerColumns(term) < Statement.find(term, "TOK_TABLE_OR_COL").size());
  }

  /**
   * Hive takes an outer column that is compared to be not NULL, even if the comparison may fail.
   */
  boolean matchesNulls() {
    return clauses("tok_where").stream()
        .flatMap(where -> terms(where).stream())
        .anyMatch(term -> matchesNulls(term, false));
  }

  private boolean matchesNulls(ASTNode part, boolean mayFail) {
    if (is(part, "or|and") || (mayFail && is(part, "[=<>!]+")) || calls(part, "in")) {
      return outerColumns(part)
          > (calls(part, "in") && !mayFail ? outerColumns((ASTNode) part.getChild(1)) : 0);
    }
    boolean isProof = mayFail || calls(part, NULL_PROOF);
    return !is(part, TOKEN)
        && Statement.children(part).stream().anyMatch(child -> matchesNulls(child, isProof));
  }

  boolean hasLoneHaving() {
    return clauses("tok_groupby").isEmpty() && !clauses("tok_having").isEmpty();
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
    if (outer == null) {
      outer = new HashSet<>();
      findOuter((ASTNode) node.getChild(1), Collections.emptySet(), outer);
    }
    return Statement.find(tree, "TOK_TABLE_OR_COL").stream().filter(outer::contains).count();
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
