package comb.hive.session;

import comb.hive.support.Task;
import comb.script.Domain;
import comb.script.GivenValues;
import java.net.URLEncoder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.session.SessionState;

/** The Hive session that runs a job. What the job changes in it can all be undone. */
public final class Session {
  /** The settings that a job adds its hook to. */
  public static final List<String> HOOKS =
      Arrays.asList("hive.query.lifetime.hooks", Task.ANALYZER_HOOKS, "hive.exec.post.hooks");

  public final HiveConf conf;
  public final GivenValues given;
  private final Map<String, String> variables;
  private final Deque<Runnable> undoing = new ArrayDeque<>();

  public Session(SessionState state) {
    conf = state.getConf();
    variables = state.getHiveVariables();
    // A copy, since the job will define variables of the same names.
    given = new GivenValues(new HashMap<>(variables));
  }

  /** A flag that every script takes. */
  public boolean flag(String name, boolean fallback) {
    String text = given.last(name);
    return text == null ? fallback : (Boolean) Domain.FLAG.parse(text, Domain.option(name));
  }

  /** For the script, as {@code ${name}}. */
  public void define(String name, String value) {
    String earlier = variables.put(name, value);
    undoing.push(() -> variables.compute(name, (key, ours) -> earlier));
  }

  /** After the site's own. */
  public void addHook(String setting, Class<?> hook) {
    String earlier = conf.get(setting);
    LockedSettings.set(
        conf, setting, (StringUtils.isBlank(earlier) ? "" : earlier + ",") + hook.getName());
    undoing.push(
        () -> {
          if (earlier == null) {
            conf.unset(setting);
          } else {
            conf.set(setting, earlier);
          }
        });
  }

  public void undo() {
    while (!undoing.isEmpty()) {
      undoing.pop().run();
    }
  }

  /** To standard error under hive and beeline. */
  public void say(String line) {
    SessionState.getConsole().printInfo("comb: " + line, false);
  }

  /** For a client that has set the variable comb.attachment. */
  public void attach(String text) {
    variables.replace("comb.attachment", text);
  }

  /** A JDBC client sees no console. One that has set the variable comb.account finds it there. */
  public void report(List<String> account) {
    account.forEach(this::say);
    String lines = String.join("\n", account);
    variables.replace("comb.account", Uncheck.get(() -> URLEncoder.encode(lines, "UTF-8")));
  }
}
