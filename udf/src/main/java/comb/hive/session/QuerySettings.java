package comb.hive.session;

import comb.hive.support.Task;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;

/**
 * The settings for a job's own statements. Hive gives each statement a copy of the session's
 * settings, and only that copy changes.
 */
public final class QuerySettings {
  /** As a number of reducers. */
  public static final long LEFT_TO_HIVE = -1;

  private static final int MOST_REDUCERS = 1009;
  private static final String MODE = "hive.mapred.mode";

  private static final String[] ALWAYS = {
    "hive.execution.engine=tez",
    // LLAP's daemons lack the jar.
    "hive.execution.mode=container",
    // Rows are few and megabytes large, so batches of 1,024 would only hold more of them.
    "hive.vectorized.execution.enabled=false",
    // Statistics that take a block for a 100-byte row would mislead.
    "hive.stats.autogather=false",
    "hive.stats.column.autogather=false",
    "hive.optimize.cte.materialize.threshold=-1",
    // Titles and lists go to the tasks by a map join. Hive 3's hybrid one spills even a tiny table.
    "hive.auto.convert.join=true",
    "hive.mapjoin.hybridgrace.hashtable=false",
    "hive.strict.checks.cartesian.product=false",
    // A function may read the rows that a subquery has sorted.
    "hive.strict.checks.orderby.no.limit=false",
    "hive.remove.orderby.in.subquery=false",
    // Working tables are plain, binary files.
    "hive.default.fileformat=SequenceFile",
    "hive.default.fileformat.managed=none",
    "hive.default.serde=org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe",
    "hive.create.as.insert.only=false",
    "hive.exec.compress.output=false",
    "hive.merge.tezfiles=false",
    // Only tasks can count for the account, and write a result that is kept.
    "hive.fetch.task.conversion=none",
    "hive.server2.thrift.resultset.serialize.in.tasks=false",
    "hive.resultset.use.unique.column.names=false",
    // A failure ends the job, so a second try would find no tables.
    "hive.query.reexecution.max.count=0",
    // These can give wrong rows. The launcher's hive-site.xml says how.
    "hive.compute.query.using.stats=false",
    "hive.optimize.countdistinct=false",
    "hive.auto.convert.anti.join=false",
    "hive.ppd.remove.duplicatefilters=false"
  };

  /** Hashing would hold many blocks. A user's view may need it. */
  private static final String[] ON_OWN_TABLES = {
    "hive.map.aggr=false", "hive.optimize.constant.propagation=true"
  };

  /** It would mislabel the totals of a ROLLUP. */
  private static final String[] ON_USERS_TABLES = {"hive.optimize.constant.propagation=false"};

  /** GROUPING SETS need hashing to be on, so it stays on but gives up after the first row. */
  private static final String[] WITHOUT_HASHING = {
    "hive.groupby.mapaggr.checkinterval=1", "hive.map.aggr.hash.min.reduction=0"
  };

  /** The planner takes half a second to start, and only a user's SQL leaves it a choice. */
  private static final String[] WITHOUT_PLANNER = {Totals.COST_BASED + "=false"};

  /** They help the joins of a user's SQL, but would take a table of blocks for a small one. */
  private static final String[] WITHOUT_COLUMN_STATISTICS = {"hive.stats.fetch.column.stats=false"};

  /** Scripts sort without a limit and join with one row. The checks of a user's query stay. */
  private static final String[] IN_STRICT_MODE = {
    MODE + "=nonstrict",
    "hive.strict.checks.no.partition.filter=true",
    "hive.strict.checks.type.safety=true"
  };

  private QuerySettings() {}

  /** With {@code hasBlocks}, some of the job's rows are megabytes large. */
  public static void apply(
      HiveConf conf, Planning planning, boolean hasBlocks, boolean readsMainInput) {
    change(conf, ALWAYS);
    change(conf, planning == Planning.OWN_TABLES ? ON_OWN_TABLES : ON_USERS_TABLES);
    if (planning != Planning.OWN_TABLES && hasBlocks) {
      change(conf, WITHOUT_HASHING);
    }
    if (planning != Planning.USERS_SQL) {
      change(conf, WITHOUT_PLANNER);
    }
    // The statement that reads the main input joins no table of blocks.
    if (planning != Planning.USERS_SQL || !readsMainInput) {
      change(conf, WITHOUT_COLUMN_STATISTICS);
    }
    if (isStrict(conf)) {
      change(conf, IN_STRICT_MODE);
      // While the mode has any value, Hive ignores the single checks.
      conf.unset(MODE);
    }
  }

  /**
   * Hive cannot size the tables of chunks and blocks, so the job says how many tasks are useful.
   */
  public static void spread(HiveConf conf, long reducers) {
    long onCluster =
        reducers == LEFT_TO_HIVE ? reducers : Math.max(1, Math.min(MOST_REDUCERS, reducers));
    // In local mode tasks take turns anyway. Servers with authorization allow only this older name.
    change(conf, "mapred.reduce.tasks=" + (Task.runsLocally(conf) ? 1 : onCluster));
  }

  /** What some statement of a job may need, by name. */
  static Map<String, String> all(HiveConf conf) {
    return byName(
        Stream.of(
                ALWAYS,
                ON_OWN_TABLES,
                ON_USERS_TABLES,
                WITHOUT_HASHING,
                WITHOUT_PLANNER,
                WITHOUT_COLUMN_STATISTICS,
                isStrict(conf) ? IN_STRICT_MODE : ALWAYS)
            .flatMap(Arrays::stream));
  }

  public static boolean isStrict(HiveConf conf) {
    return "strict".equals(conf.get(MODE));
  }

  private static void change(HiveConf conf, String... settings) {
    byName(Arrays.stream(settings)).forEach((name, value) -> LockedSettings.set(conf, name, value));
  }

  private static Map<String, String> byName(Stream<String> settings) {
    Map<String, String> values = new LinkedHashMap<>();
    settings.map(setting -> setting.split("=", 2)).forEach(sides -> values.put(sides[0], sides[1]));
    return values;
  }
}
