package comb.hive.job;

import comb.common.CombException;
import comb.hive.save.Delivery;
import comb.hive.session.Counts;
import comb.hive.session.JobVariables;
import comb.hive.session.QuerySettings;
import comb.hive.session.Session;
import comb.hive.session.Statement;
import comb.hive.session.Workbench;
import comb.hive.source.Inputs;
import comb.hive.support.Reports;
import comb.hive.support.Task;
import comb.hive.support.Writables;
import comb.script.Account;
import comb.script.Figure;
import comb.similarity.Criteria;
import comb.similarity.Tiling;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * One run of a script. It learns the variables and inputs as the script declares them, gives the
 * script's statements their settings, and after the result keeps that and gives the account.
 */
final class Run {
  private static final String MACRO = "comb_declarations";

  /**
   * Hive compiles a macro without a task, and prints nothing for it. Hive 4 needs it to have a
   * parameter, and hash takes any arguments.
   */
  static final String DECLARE = "CREATE TEMPORARY MACRO " + MACRO + "(zero INT) zero + hash";

  private static final String UNSORTED = "'comb: no order is needed'";
  private static final Pattern UNDEFINED = Pattern.compile("\\$\\{(\\w+)}");

  final JobVariables variables;
  final Inputs inputs;
  private final Session session;
  private final Workbench bench;
  private final Account account = new Account();
  private final Delivery delivery;

  /** What {@code ${result}} stands for. */
  private final String resultMark;

  /** The statement that is under way, with its own copy of the settings. */
  private HiveConf conf;

  private boolean isDeclaration;
  private boolean isResult;
  private boolean readsMainInput;
  private List<TezTask> tasks = Collections.emptyList();

  Run(Session session) throws IOException, HiveException {
    this.session = session;
    conf = session.conf;
    bench = new Workbench(session);
    variables = new JobVariables(session);
    // Unless the script names itself. Only comb run knows the name of its file.
    variables.written.put("job", Objects.toString(session.given.last("comb.script"), "script"));
    variables.written.put("run_id", bench.id);
    inputs = new Inputs(session, bench, variables, account);
    delivery = new Delivery(session, bench, variables.written);
    resultMark = "/* " + bench.name + " result */";
    session.define("result", resultMark);
    session.define("order_by", delivery.needsOrder() ? "ORDER BY" : "ORDER BY " + UNSORTED + ",");
  }

  /** Before a statement compiles. One that is not the job's is left alone. */
  void prepare(Statement statement, String text, HiveConf own)
      throws IOException, HiveException, ParseException {
    conf = own;
    Set<String> named = statement.tables();
    isDeclaration = text.contains(DECLARE);
    isResult = text.contains(resultMark) && !statement.is("TOK_EXPLAIN");
    readsMainInput = inputs.isMainAmong(named);
    inputs.declare(statement);
    if (!isResult && named.stream().noneMatch(bench::owns)) {
      return;
    }
    Matcher undefined = UNDEFINED.matcher(text);
    if (undefined.find()) {
      throw new CombException(
          "the script pastes %s, which is text or is not declared yet; write var('%s')",
          undefined.group(), undefined.group(1));
    }
    if (statement.has("TOK_QUERY")) {
      inputs.all.forEach(input -> delivery.spare(input.label(), input.files.paths()));
      delivery.check();
    }
    if (isResult && !delivery.needsOrder()) {
      statement.unsort(UNSORTED);
    }
    bench.adopt(statement);
    conf.set(Reports.NOTES, notes().toString());
    inputs.prepare(statement, conf);
  }

  /** Without {@code wanted}, which is then 0, it follows what has been counted so far. */
  int tiles(int wanted, Criteria criteria) {
    long lines = account.get(Figure.LINES);
    long cost =
        Tiling.ratingsCost(lines, account.get(Figure.PACKED_BYTES))
            + Tiling.listsCost(
                account.get(Figure.TITLED) + account.get(Figure.UNTITLED),
                account.get(Figure.CO_RATINGS),
                criteria.pairsKept(),
                criteria.minCoRaters);
    int tiles = wanted > 0 ? wanted : Tiling.tiles(cost, Task.heapBytes(conf));
    QuerySettings.spread(conf, Tiling.parallelTasks(lines, tiles, criteria.learns()));
    return tiles;
  }

  /** Once a statement has compiled, Hive knows what it reads, also through views. */
  void inspect(Set<ReadEntity> read, List<TezTask> compiled) {
    tasks = compiled;
    for (ReadEntity entity : read) {
      Table table = entity.getTable();
      if (table != null) {
        Path folder =
            entity.getPartition() == null
                ? table.getPath()
                : entity.getPartition().getDataLocation();
        delivery.spare(
            table.getDbName() + "." + table.getTableName(),
            folder == null ? Collections.emptyList() : Collections.singletonList(folder));
      }
    }
  }

  /** Before a statement does its work, which may take hours. */
  void begin(QueryPlan plan) throws IOException, HiveException {
    if (isResult && plan.getFetchTask() == null) {
      throw new CombException("${result} must mark a SELECT; to keep its rows, give --save");
    } else if (isResult) {
      delivery.arrange(plan, tasks);
    }
  }

  /** After a statement has succeeded. Gives whether that was the result. */
  boolean advance(HookContext context) throws IOException, HiveException {
    if (isDeclaration) {
      // This runs any require().
      GenericUDF macro = FunctionRegistry.getFunctionInfo(MACRO).getGenericUDF();
      macro.initialize(new ObjectInspector[] {Writables.inspector("int")});
      macro.evaluate(
          new GenericUDF.DeferredObject[] {new GenericUDF.DeferredJavaObject(Writables.of(0))});
    }
    // A SELECT that is only for a look would count the input once more.
    if (!isResult && context.getQueryPlan().getFetchTask() != null) {
      return false;
    }
    Counts counts = new Counts(context);
    counts.addTo(account);
    if (counts.ranTasks) {
      inputs.check(readsMainInput);
      inputs.narrowLists(Reports.text(new Path(notes(), Reports.RATED), conf));
    }
    if (account.get(Figure.SKIPPED) > 0 && account.get(Figure.LINES) == 0) {
      throw new CombException(
          "the input holds no text; " + Collections.min(Reports.notes(notes(), conf)));
    }
    if (isResult) {
      Reports.notes(notes(), conf).forEach(account::note);
      delivery.deliver(counts, account, notes());
      session.report(account.lines());
    }
    return isResult;
  }

  void tidy() {
    delivery.tidy();
    bench.clear();
  }

  private Path notes() {
    return new Path(bench.scratch, "notes");
  }
}
