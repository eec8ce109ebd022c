package comb.hive.source;

import comb.hive.session.Statement;
import java.util.ArrayList;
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

  /** The tables and the columns that are its own. Only some checks need them. */
  private @Nullable Set<String> ownNames;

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

  /** Those of a subquery inside it count too. */
  private Set<String> ownNames() {
    if (ownNames == null) {
      ASTNode query = (ASTNode) node.getChild(1);
      Set<String> names = new HashSet<>();
      Statement.find(query, "TOK_FROM").forEach(from -> names.addAll(resolver.apply(from)));
      for (String token : new String[] {"TOK_SUBQUERY", "TOK_TABALIAS"}) {
        Statement.find(query, token).forEach(each -> names.add(Statement.nameIn(each)));
      }
      for (ASTNode table : Statement.find(query, "TOK_TABREF")) {
        names.add(
            Statement.nameIn(Statement.hasAlias(table) ? table : (ASTNode) table.getChild(0)));
      }
      ownNames = names;
    }
    return ownNames;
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
    return Statement.find(tree, "TOK_TABLE_OR_COL").stream()
        .filter(name -> !ownNames().contains(Statement.nameIn(name)))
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
