package comb.hive.source;

import comb.common.CombException;
import comb.hive.session.Statement;
import comb.hive.session.Tables;
import comb.hive.session.Totals;
import comb.hive.support.Arguments;
import comb.script.Quoting;
import comb.script.TableName;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.QueryState;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.ParseUtils;
import org.apache.hadoop.hive.ql.parse.SemanticAnalyzerFactory;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/** Asks Hive what a user's table or query holds. */
public final class Sources {
  private Sources() {}

  static UserRows ofTable(TableName name, HiveConf conf) throws HiveException {
    Table found = Tables.existing(name);
    Map<String, String> types = Tables.types(found.getAllCols());
    // Hive gives the rows of a NULL partition the name of its folder, even in a condition.
    String nothing = conf.get("hive.exec.default.partition.name");
    StringJoiner columns = new StringJoiner(", ");
    boolean hasNulls = false;
    for (Map.Entry<String, String> column : types.entrySet()) {
      String quoted = TableName.quote(column.getKey());
      if (column.getValue().matches(Arguments.STRINGS)
          && Tables.hasPartition(found, column.getKey(), nothing)) {
        columns.add(String.format("nullif(%s, %s) AS %1$s", quoted, Quoting.string(nothing)));
        hasNulls = true;
      } else {
        columns.add(quoted);
      }
    }
    String from =
        hasNulls
            ? "(SELECT " + columns + " FROM " + name.quoted() + ") " + TableName.quote(name.table)
            : name.quoted();
    UserRows rows = new UserRows(name.toString(), from, types, query -> sealed(query, conf));
    rows.hasFilteredTotals =
        Totals.areFilteredIn("", Collections.singleton(new ReadEntity(found)), conf);
    rows.table = found.isView() ? null : found;
    return rows;
  }

  static UserRows ofQuery(String written, HiveConf conf) throws IOException {
    try {
      String withoutEnd = written.replaceAll("(" + Quoting.QUOTED + ")|;(?:\\s|--.*)*+$", "$1");
      String query = Quoting.code(withoutEnd);
      String from = "(" + SealedQuery.of(query, new Context(new HiveConf(conf))) + "\n) query_rows";
      BaseSemanticAnalyzer analysis = analyse("SELECT * FROM " + from, tree -> {}, conf);
      UserRows rows =
          new UserRows(
              "query", from, Tables.types(analysis.getResultSchema()), text -> sealed(text, conf));
      rows.hasFilteredTotals = Totals.areFilteredIn(query, inputs(analysis), conf);
      return rows;
    } catch (ParseException | SemanticException | RuntimeException e) {
      throw e instanceof CombException
          ? (CombException) e
          : new CombException(
              "--query must be one SELECT, in which a name such as `user` needs backticks: "
                  + String.valueOf(e.getMessage()).replaceFirst("(?i)line \\d+:\\d+ ", ""));
    }
  }

  /** The tables and partitions that a query reads. Hive reports a mistake in it later. */
  static Set<ReadEntity> read(String query, HiveConf conf) {
    try {
      return inputs(analyse(query, tree -> {}, conf));
    } catch (IOException | ParseException | SemanticException e) {
      return Collections.emptySet();
    }
  }

  /** The columns that a FROM gives, with the statement's WITH; none if Hive cannot tell alone. */
  static Set<String> columnsOf(ASTNode from, ASTNode statement, HiveConf conf) {
    Consumer<ASTNode> grafting =
        query -> {
          query.setChild(0, (ASTNode) ParseDriver.adaptor.dupTree(from));
          Statement.find(statement, "TOK_CTE").stream()
              .limit(1)
              .forEach(with -> query.addChild((ASTNode) ParseDriver.adaptor.dupTree(with)));
        };
    try {
      return Tables.types(analyse("SELECT * FROM t", grafting, conf).getResultSchema()).keySet();
    } catch (IOException | ParseException | SemanticException | RuntimeException e) {
      return Collections.emptySet();
    }
  }

  /** Some subqueries need the planner, which in turn gives up on some plain queries. */
  private static BaseSemanticAnalyzer analyse(String query, Consumer<ASTNode> change, HiveConf conf)
      throws IOException, ParseException, SemanticException {
    try {
      return analyse(query, change, conf, false);
    } catch (SemanticException withoutPlanner) {
      try {
        return analyse(query, change, conf, true);
      } catch (SemanticException | RuntimeException e) {
        throw e instanceof SemanticException ? (SemanticException) e : withoutPlanner;
      }
    }
  }

  /** The method has another type on Hive 4, so it would not link on both. */
  @SuppressWarnings("unchecked")
  private static Set<ReadEntity> inputs(BaseSemanticAnalyzer analysis) {
    try {
      return (Set<ReadEntity>) BaseSemanticAnalyzer.class.getMethod("getInputs").invoke(analysis);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("getInputs", e);
    }
  }

  static BaseSemanticAnalyzer analyse(
      String query, Consumer<ASTNode> change, HiveConf given, boolean withPlanner)
      throws IOException, ParseException, SemanticException {
    HiveConf conf = new HiveConf(given);
    // Only the columns are wanted here. The statement that reads the rows makes the site's checks.
    conf.set("hive.mapred.mode", "nonstrict");
    conf.set("hive.execution.mode", "container");
    conf.setBoolean(Totals.COST_BASED, withPlanner);
    conf.setBoolean("hive.query.results.cache.enabled", false);
    conf.setBoolean("hive.resultset.use.unique.column.names", false);
    conf.setBoolean("hive.materializedview.rewriting", false);
    conf.setBoolean("hive.compute.query.using.stats", false);
    Context context = new Context(conf);
    try {
      context.setCmd(query);
      ASTNode tree = ParseUtils.parse(query, context);
      change.accept(tree);
      BaseSemanticAnalyzer analysis =
          SemanticAnalyzerFactory.get(new QueryState.Builder().withHiveConf(conf).build(), tree);
      analysis.analyze(tree, context);
      return analysis;
    } finally {
      context.clear();
    }
  }

  /** A mistake stays in, so that Hive reports it in its own words. */
  private static String sealed(String query, HiveConf conf) {
    try {
      return SealedQuery.of(query, new Context(new HiveConf(conf)));
    } catch (ParseException | IOException e) {
      return query;
    }
  }
}
