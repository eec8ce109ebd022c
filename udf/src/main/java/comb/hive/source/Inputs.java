package comb.hive.source;

import comb.common.CombException;
import comb.hive.input.TableSettings;
import comb.hive.session.JobVariables;
import comb.hive.session.Planning;
import comb.hive.session.QuerySettings;
import comb.hive.session.Session;
import comb.hive.session.Statement;
import comb.hive.session.Tables;
import comb.hive.session.Totals;
import comb.hive.session.Workbench;
import comb.script.Account;
import comb.script.Figure;
import comb.script.InputKind;
import comb.similarity.Tiling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/** The inputs that a script has declared so far. The first is its main one. */
public final class Inputs {
  private static final String FOR_PLANNER = "TOK_(SUBQUERY_EXPR|QUALIFY|(INTERSECT|EXCEPT).*)";

  public final List<Input> all = new ArrayList<>();
  private final Session session;
  private final Workbench bench;
  private final JobVariables variables;
  private final Account account;
  private @Nullable SavedLists savedLists;

  /** For the user's tables that are no inputs, by the name that a statement reads them under. */
  private final Map<String, Planning> others = new HashMap<>();

  public Inputs(Session session, Workbench bench, JobVariables variables, Account account) {
    this.session = session;
    this.bench = bench;
    this.variables = variables;
    this.account = account;
  }

  /** Takes the statement's table for an input, if it says that it is one. */
  public void declare(Statement statement) throws IOException, HiveException {
    if (statement.handler().isEmpty()
        || !statement.properties().containsKey(TableSettings.VARIABLE)) {
      return;
    }
    Input input = new Input(statement, all.isEmpty(), session, bench, variables);
    all.add(input);
    if (input.reading != null) {
      account.note(input.reading);
    }
    // Nothing counts the lines of a table that the script reads one by one.
    if (input.kind != InputKind.TITLES && (input.kind != InputKind.LINES || input.rows == null)) {
      account.expect(Figure.LINES);
    }
    if (input.kind.isRatings()) {
      account.expect(Figure.BAD_LINES);
      account.expect(Figure.REPEATS);
    }
  }

  /** With no {@code table}, the script reads the lists that it has made. */
  public void declareLists(@Nullable String table, @Nullable String filter) throws HiveException {
    if (table != null) {
      String name = bench.name + "_lists";
      savedLists = new SavedLists(Tables.name(table), filter, name, session, variables);
      others.put(name, savedLists.planning);
      narrowLists("");
    } else if (filter != null) {
      throw new CombException("--lists-where filters a table; give --lists, or leave it out");
    } else {
      session.define(
          "source.lists",
          "(SELECT item, best, var('measure') AS measure, string(NULL) AS folder FROM lists)");
    }
  }

  /** See {@link Reports#RATED}. */
  public void narrowLists(String rated) {
    if (savedLists != null) {
      session.define("source.lists", savedLists.query(rated));
    }
  }

  /** With no {@code table}, there are no offers. */
  public void declareOffers(@Nullable String table, @Nullable String filter) throws HiveException {
    String name = bench.name + "_offers";
    String query =
        "SELECT '' AS `user`, '' AS item, 0 AS rank FROM " + bench.name + "_catalogue WHERE false";
    if (table != null) {
      UserRows rows = Sources.ofTable(Tables.name(table), session.conf);
      rows.require("give --offers a table or a view with these", "user", "item", "rank");
      others.put(name, rows.planning(filter));
      query =
          rows.select(
              "as_item(`user`) AS `user`, as_item(item) AS item, double(rank) AS rank", filter);
    } else if (filter != null) {
      throw new CombException("--offers-where filters a table; give --offers, or leave it out");
    }
    session.define("source.offers", "(SELECT * FROM (" + query + ") " + name + ")");
  }

  public boolean isMainAmong(Set<String> named) {
    return !all.isEmpty() && named.contains(all.get(0).name);
  }

  /** Gives one of the job's statements its settings, and tells its tables where their files are. */
  public void prepare(Statement statement, HiveConf conf) {
    Set<String> named = statement.tables();
    // Scripts over packed rows leave the planner nothing to choose, and start sooner without it.
    boolean hasBlocks = all.stream().anyMatch(input -> input.kind.isPacked());
    Planning planning =
        !hasBlocks || statement.has(FOR_PLANNER) ? Planning.USERS_SQL : Planning.OWN_TABLES;
    for (Input input : all) {
      if (input.isThroughHive && named.contains(input.table) && statement.has("TOK_QUERY")) {
        throw new CombException(
            "the script reads an input's table, which has only files; read ${source.%s} in its place",
            input.variable);
      }
      planning = named.contains(input.name) ? planning.with(input.planning) : planning;
      hasBlocks |= input.isThroughHive && input.kind.isRatings();
      input.describeIn(conf);
    }
    planning =
        named.stream()
            .filter(others::containsKey)
            .map(others::get)
            .reduce(planning, Planning::with);
    // Hive 3 cannot collect structs unless hashing is on.
    if (statement.has("(?i)collect_(set|list)") && statement.has("(?i)(named_)?struct")) {
      planning = planning.with(Planning.WHOLE_TABLE);
    }
    planning = statement.has(Totals.TOKENS) ? Planning.USERS_TOTALS : planning;
    QuerySettings.apply(conf, planning, hasBlocks, isMainAmong(named));
    long others =
        hasBlocks
            ? Tiling.parallelTasks(account.get(Figure.LINES), 1, false)
            : QuerySettings.LEFT_TO_HIVE;
    QuerySettings.spread(conf, isMainAmong(named) ? all.get(0).reducers : others);
  }

  /** Refuses what only the tasks' counts can show. */
  public void check(boolean hasReadMain) {
    // On an empty table no task runs that could say this.
    if (hasReadMain && account.get(Figure.LINES) == 0) {
      all.get(0).refuseAsEmpty();
    }
    if (all.stream().noneMatch(input -> input.kind == InputKind.TITLES && input.isGiven())) {
      account.hide(Figure.UNTITLED);
    } else if (account.get(Figure.TITLED) > 0) {
      account.expect(Figure.UNTITLED);
    } else if (savedLists == null && account.get(Figure.UNTITLED) > 0) {
      // With saved lists, one basket may well hold only items that the catalogue lacks.
      throw new CombException(
          "the catalogue has a title for none of the rated items; check that it belongs to"
              + " these ratings, and that both have the item's id in the column that is read (--columns, --items-columns)");
    }
  }
}
