package comb.launcher.job;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The user's own HiveQL, with the file that it came from and the values of --hivevar. */
public record OwnSql(Script script, @Nullable Path file, Map<String, String> variables) {}
