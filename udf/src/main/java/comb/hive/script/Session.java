package comb.hive.script;

import comb.common.CombException;
import comb.hive.support.Task;
import comb.script.Variables;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * The Hive session that runs a script: what it was given, and what the script sees as ${comb.NAME}.
 */
final class Session {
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
    define("reducers", Task.runsLocally(conf) ? 1 : Math.max(1, Math.min(MOST_REDUCERS, useful)));
  }

  /** To standard error under hive and beeline. */
  void say(String line) {
    SessionState.getConsole().printInfo(line, false);
  }
}
