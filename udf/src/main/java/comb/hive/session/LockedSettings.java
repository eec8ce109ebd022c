package comb.hive.session;

import comb.common.CombException;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.apache.hadoop.hive.conf.HiveConf;

/** Changes settings as SET does, so that a server can refuse. */
final class LockedSettings {
  private LockedSettings() {}

  /** A refusal names all that a job needs, so that the administrator is asked only once. */
  static void set(HiveConf conf, String name, String value) {
    if (refusal(conf, name, value).isEmpty()) {
      return;
    }
    Map<String, String> wanted = QuerySettings.all(conf);
    Session.HOOKS.forEach(hook -> wanted.put(hook, "any other"));
    wanted.put(name, value);
    HiveConf trial = new HiveConf(conf);
    Set<String> unlisted = new TreeSet<>();
    Set<String> restricted = new TreeSet<>();
    wanted.forEach(
        (each, itsValue) -> {
          String refusal = refusal(trial, each, itsValue);
          if (!refusal.isEmpty()) {
            (refusal.contains("not in list") ? unlisted : restricted).add(each);
          }
        });
    StringJoiner remedy = new StringJoiner(", and ");
    if (!unlisted.isEmpty()) {
      remedy.add(
          "add "
              + String.join("|", unlisted)
              + " to hive.security.authorization.sqlstd.confwhitelist.append");
    }
    if (!restricted.isEmpty()) {
      remedy.add("take " + String.join(", ", restricted) + " off hive.conf.restricted.list");
    }
    throw new CombException(
        "the server does not let a job change its settings; an administrator must " + remedy);
  }

  /** Makes the change, or else gives Hive's reason. */
  private static String refusal(HiveConf conf, String name, String value) {
    try {
      if (!value.equals(conf.get(name))) {
        conf.verifyAndSet(name, value);
      }
      return "";
    } catch (IllegalArgumentException e) {
      return e.toString();
    }
  }
}
