package comb.hive.script;

import comb.common.CombException;
import comb.hive.support.Task;
import comb.script.Declaration;
import comb.script.Variables;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * The Hive session that runs a script: what it was given, and what the script sees as ${comb.NAME}.
 */
final class Session {
  /** As a number of reducers. */
  static final long LEFT_TO_HIVE = -1;

  private static final String PREFIX = "comb.";
  private static final int MOST_REDUCERS = 1009;

  final Configuration conf;
  final Variables given;
  private final Map<String, String> variables;

  Session() {
    SessionState state = SessionState.get();
    conf = state.getConf();
    variables = state.getHiveVariables();
    given = new Variables(variables);
  }

  /** A flag that every script takes. */
  boolean flag(String name, boolean fallback) {
    String value = given.last(name);
    return value == null
        ? fallback
        : Boolean.parseBoolean(new Declaration(name + " flag").literal(value));
  }

  void define(String name, Object value) {
    variables.put(PREFIX + name, value.toString());
  }

  String defined(String name) {
    String value = variables.get(PREFIX + name);
    if (value == null) {
      throw new CombException("no job has started in this session; call start_job first");
    }
    return value;
  }

  /** Hive cannot size the tables of chunks and blocks. In local mode tasks take turns anyway. */
  void defineReducers(long useful) {
    long onCluster = useful == LEFT_TO_HIVE ? useful : Math.max(1, Math.min(MOST_REDUCERS, useful));
    define("reducers", Task.runsLocally(conf) ? 1 : onCluster);
  }

  /** To standard error under hive and beeline. */
  void say(String line) {
    SessionState.getConsole().printInfo(line, false);
  }
}
