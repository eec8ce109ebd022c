package comb.launcher.cli;

import comb.launcher.Failure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A table as the input, in place of files. */
final class TableOptions {
  @Option(
      names = "--table",
      order = 90,
      paramLabel = "DB.TABLE",
      description = "Read this Hive table or view, not files.")
  @Nullable String table;

  @Option(
      names = "--where",
      order = 91,
      paramLabel = "CONDITION",
      description = "Only the table's rows that meet this HiveQL condition.")
  @Nullable String where;

  /** {@code files} is what the user gave as the argument that is labelled so. */
  void requireOneOf(@Nullable Object files, String label) {
    if ((files == null) == (table == null)) {
      throw new Failure("give either " + label + " or --table DB.TABLE as the input; see --help");
    }
  }
}
