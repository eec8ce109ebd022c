package comb.launcher.job;

import java.util.Map;

/** The user's own HiveQL, with the values of --hivevar. */
public record OwnSql(Script script, Map<String, String> variables) {}
