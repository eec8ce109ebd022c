package comb.hive.job;

import comb.common.CombException;
import comb.hive.save.Delivery;
import comb.hive.save.Result;
import comb.hive.session.Planning;
import comb.hive.session.QuerySettings;
import comb.hive.session.Session;
import comb.hive.session.Statement;
import comb.hive.session.UserFiles;
import comb.hive.session.Workbench;
import comb.hive.source.Input;
import comb.hive.source.SavedLists;
import comb.hive.support.Reports;
import comb.hive.support.Task;
import comb.ratings.blocks.BusiestUser;
import comb.script.Account;
import comb.script.Declaration;
import comb.script.Figure;
import comb.script.InputKind;
import comb.script.JobKind;
import comb.script.Settings;
import comb.script.SimilarityOptions;
import comb.similarity.Criteria;
import comb.similarity.Tiling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.jspecify.annotations.Nullable;

/**
 * One run of a job. It checks the variables and finds the inputs at the start, gives the script's
 * statements their settings, and after the last SELECT keeps the result and gives the account.
 */
final class Run {
  private final JobKind kind;
  private final Session session;
  private final Workbench bench;
  private final Settings settings;
  private final List<Input> inputs = new ArrayList<>();
  private final Account account = new Account();
  private final Delivery delivery;
  private final @Nullable SavedLists lists;

  /** Of the statement that is under way. */
  private boolean isOwnQuery;

  private boolean readsMainInput;

  Run(JobKind kind, Session session) throws IOException, HiveException {
    this.kind = kind;
    this.session = session;
    bench = new Workbench(session);
    UserFiles files = new UserFiles(session);
    lists = kind == JobKind.RECOMMEND ? SavedLists.of(session, bench) : null;
    settings = new Settings(kind.variables, variable -> given(variable, files), Settings::option);
    for (InputKind input : kind.inputs) {
      inputs.add(
          new Input(
              input,
              session,
              bench,
              kind == JobKind.POPULAR || lists != null || SimilarityOptions.onlyCounts(settings)));
    }
    inputs.stream().map(input -> input.reading).filter(Objects::nonNull).forEach(account::note);
    if (kind == JobKind.INDEX) {
      inputs.get(0).decodeMail();
    }
    if (settings.value("test_from") != null) {
      inputs.get(0).readTimes();
    }
    delivery = new Delivery(kind, session, bench, inputs);
    account.expect(Figure.LINES);
    if (kind.inputs.contains(InputKind.RATINGS)) {
      account.expect(Figure.BAD_LINES);
      account.expect(Figure.REPEATS);
      if (inputs.get(1).isGiven()) {
        account.expect(Figure.UNTITLED);
      } else {
        account.hide(Figure.UNTITLED);
      }
    }
  }

  private @Nullable String given(Declaration variable, UserFiles files) {
    if (variable.kind == Declaration.Kind.LIST) {
      return variable.names.stream()
          .map(files::list)
          .filter(Objects::nonNull)
          .findFirst()
          .orElse(null);
    }
    return lists != null && variable.name.equals("measure")
        ? lists.measure
        : session.given.last(variable.name);
  }

  String typeOf(String variable) {
    return describesInput(variable)
        ? "string"
        : settings.variable(variable, "the variable").kind.type;
  }

  @Nullable Object valueOf(String variable) {
    if (describesInput(variable)) {
      return session.given.last(variable);
    }
    return variable.equals("tiles") ? Integer.valueOf(tiles()) : settings.value(variable);
  }

  private boolean describesInput(String variable) {
    return inputs.stream().anyMatch(input -> input.variables().contains(variable));
  }

  /** The default follows what has been counted so far. */
  private int tiles() {
    Integer given = (Integer) settings.value("tiles");
    if (given != null || settings.value("measure") == null) {
      return given == null ? 1 : given;
    }
    long ratings = Tiling.ratingsCost(account.get(Figure.LINES), account.get(Figure.PACKED_BYTES));
    Criteria criteria = SimilarityOptions.criteria(settings);
    long neighbours =
        Tiling.listsCost(
            account.get(Figure.ITEMS),
            account.get(Figure.CO_RATINGS),
            criteria.pairsKept(),
            criteria.minCoRaters);
    return Tiling.tiles(ratings + neighbours, Task.heapBytes(session.conf));
  }

  /** Before a statement compiles. One that names none of the job's tables is left alone. */
  void prepare(Statement statement, HiveConf conf) throws ParseException {
    Set<String> named = statement.tables();
    Planning planning =
        lists != null && named.contains(lists.name) ? lists.planning : Planning.OWN_TABLES;
    for (Input input : inputs) {
      if (named.contains(input.name)) {
        planning = planning.with(input.planning);
      }
    }
    boolean isOwn = named.stream().anyMatch(bench::owns);
    isOwnQuery = isOwn && statement.isQuery();
    readsMainInput = named.contains(inputs.get(0).name);
    if (isOwn) {
      bench.adopt(statement);
      inputs.forEach(input -> input.describeIn(conf));
      conf.set(Reports.NOTES, notes().toString());
      QuerySettings.apply(
          conf,
          planning,
          readsMainInput,
          readsMainInput
              ? inputs.get(0).reducers
              : Tiling.parallelTasks(account.get(Figure.LINES), tiles()));
    }
  }

  /** Once a statement has compiled, Hive knows what it reads, also through views. */
  void checkInputs(Set<ReadEntity> read) {
    for (ReadEntity entity : read) {
      if (entity.getTable() != null) {
        delivery.spare(
            entity.getTable(),
            entity.getPartition() == null
                ? entity.getTable().getPath()
                : entity.getPartition().getDataLocation());
      }
    }
  }

  /** Before the last SELECT does its work, which may take hours. */
  void checkResult(HookContext context) throws HiveException {
    if (isLast(context)) {
      delivery.check(context.getQueryPlan().getResultSchema().getFieldSchemas());
    }
  }

  private boolean isLast(HookContext context) {
    return isOwnQuery && context.getQueryPlan().getFetchTask() != null;
  }

  /** After a statement has succeeded. Gives whether that was the last SELECT. */
  boolean advance(HookContext context) throws IOException, HiveException {
    Counts counts = new Counts(context);
    counts.figures.forEach(account::add);
    Input main = inputs.get(0);
    // On an empty table no task runs that could say this.
    if (counts.ranTasks
        && readsMainInput
        && main.kind == InputKind.RATINGS
        && main.rows != null
        && account.get(Figure.LINES) == 0) {
      throw new CombException(
          session.given.last("table") == null
              ? "--query gave no rows; check it, and any --where"
              : "--table "
                  + session.given.last("table")
                  + " gave no rows; check the table, and any --where");
    }
    // One basket may well hold only items that the catalogue lacks.
    if (lists == null && account.get(Figure.UNTITLED) > 0 && account.get(Figure.TITLED) == 0) {
      throw new CombException(
          "the catalogue has a title for none of the rated items; check that it belongs to"
              + " these ratings, and that both have the item's id in the column that is read (--columns, --items-columns)");
    }
    if (account.get(Figure.SKIPPED) > 0 && account.get(Figure.LINES) == 0) {
      throw new CombException(
          "the input holds no text; " + Collections.min(Reports.notes(notes(), session.conf)));
    }
    if (!isLast(context)) {
      return false;
    }
    if (lists != null && account.get(Figure.LISTS) == 0) {
      throw new CombException(
          "--lists " + lists.rows.label + " gave no rows; check the table, and any --lists-where");
    }
    if (kind == JobKind.POPULAR && counts.rows == 0 && session.given.last("items_where") != null) {
      throw new CombException(
          "--items-where leaves no rated item to offer; check the condition, and the table");
    }
    BusiestUser.settle(Reports.notes(notes(), session.conf)).forEach(account::note);
    delivery.deliver(
        new Result(context.getQueryPlan(), counts.rows, context.getConf()),
        writtenSettings(),
        account);
    session.report(account.lines());
    return true;
  }

  void tidy() {
    bench.clear();
  }

  private Path notes() {
    return new Path(bench.scratch, "notes");
  }

  /** Every variable as it was given, or its default. */
  private Map<String, String> writtenSettings() {
    Map<String, String> written = new LinkedHashMap<>();
    Consumer<String> asGiven =
        name -> written.put(name, String.join(" | ", session.given.all(name)));
    inputs.forEach(input -> input.variables().forEach(asGiven));
    for (Declaration variable : kind.variables) {
      if (variable.kind == Declaration.Kind.LIST) {
        for (String name : variable.names) {
          asGiven.accept(name);
          asGiven.accept(name + "_file");
        }
      } else {
        written.put(variable.name, Objects.toString(settings.text(variable.name), ""));
      }
    }
    written.put("run_id", bench.id);
    return written;
  }
}
