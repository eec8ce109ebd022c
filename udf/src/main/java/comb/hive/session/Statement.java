package comb.hive.session;

import comb.script.Quoting;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.ParseUtils;
import org.jspecify.annotations.Nullable;

/**
 * A statement as Hive has parsed it. Tokens go by name, as their numbers differ between versions.
 */
public final class Statement {
  private final ASTNode tree;

  public Statement(ASTNode tree) {
    this.tree = tree;
  }

  public static ASTNode parse(String text, HiveConf conf) throws IOException, ParseException {
    return ParseUtils.parse(text, new Context(new HiveConf(conf)));
  }

  /** As in {@code TOK_QUERY}, which is a SELECT or an INSERT. */
  public boolean is(String token) {
    return tree.getText().equals(token);
  }

  /** Whether it has a token that the regular expression matches. */
  public boolean has(String tokens) {
    return !find(tree, tokens).isEmpty();
  }

  /** Takes out its last ORDER BY and those whose first key is the mark, unless rows are cut off. */
  public void unsort(String mark) {
    for (ASTNode sort : has("TOK_LIMIT") ? new ArrayList<ASTNode>() : find(tree, "TOK_ORDERBY")) {
      if (tree.equals(sort.getParent().getParent()) || !find(sort, Pattern.quote(mark)).isEmpty()) {
        sort.getParent().deleteChild(sort.getChildIndex());
      }
    }
  }

  /** What follows STORED BY; empty if nothing does. */
  public String handler() {
    return find(tree, "TOK_STORAGEHANDLER").stream()
        .map(node -> literal(node, 0))
        .findAny()
        .orElse("");
  }

  /** Its TBLPROPERTIES. */
  public Map<String, String> properties() {
    Map<String, String> properties = new HashMap<>();
    find(tree, "TOK_TABLEPROPERTY")
        .forEach(pair -> properties.put(literal(pair, 0), literal(pair, 1)));
    return properties;
  }

  private static String literal(ASTNode parent, int child) {
    return BaseSemanticAnalyzer.unescapeSQLString(parent.getChild(child).getText());
  }

  /** The tables and subqueries that it names itself, in lower case and without their databases. */
  public Set<String> tables() {
    return find(tree, "TOK_TABNAME|TOK_SUBQUERY").stream()
        .map(Statement::nameIn)
        .collect(Collectors.toSet());
  }

  /** The nodes whose tokens the regular expression matches. */
  public static List<ASTNode> find(ASTNode tree, String tokens) {
    Pattern wanted = Pattern.compile(tokens);
    List<ASTNode> found = new ArrayList<>();
    for (Deque<ASTNode> left = new ArrayDeque<>(Collections.singleton(tree)); !left.isEmpty(); ) {
      ASTNode node = left.pop();
      if (node.getText() != null && wanted.matcher(node.getText()).matches()) {
        found.add(node);
      }
      left.addAll(children(node));
    }
    return found;
  }

  /** Of a table in a FROM. */
  public static boolean hasAlias(ASTNode reference) {
    return !reference.getChild(reference.getChildCount() - 1).getText().startsWith("TOK_");
  }

  public static String plain(ASTNode identifier) {
    return BaseSemanticAnalyzer.unescapeIdentifier(identifier.getText()).toLowerCase(Locale.ROOT);
  }

  /** The table that it creates, if any. */
  public @Nullable String created() {
    return is("TOK_CREATETABLE") ? nameIn(children(tree).get(0)) : null;
  }

  /** Gives the table that it creates a LOCATION, unless it has one. */
  void locate(Path folder) throws ParseException {
    if (!has("TOK_TABLELOCATION")) {
      ASTNode model =
          ParseUtils.parse(
              "CREATE TABLE t (c INT) LOCATION " + Quoting.string(folder.toString()), null);
      tree.insertChild(1, find(model, "TOK_TABLELOCATION").get(0));
    }
  }

  public static String nameIn(ASTNode name) {
    return plain((ASTNode) name.getChild(name.getChildCount() - 1));
  }

  public static List<ASTNode> children(ASTNode node) {
    return IntStream.range(0, node.getChildCount())
        .mapToObj(i -> (ASTNode) node.getChild(i))
        .collect(Collectors.toList());
  }
}
