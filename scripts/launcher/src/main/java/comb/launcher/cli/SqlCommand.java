package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.job.Job;
import comb.launcher.job.Script;
import comb.launcher.output.Layout;
import comb.launcher.output.Table;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the user's own HiveQL after functions.hql. */
@Command(
    name = "sql",
    description = "Your own HiveQL, with Comb's functions registered.",
    footer = {
      "",
      "Example:",
      "  comb sql -e \"SELECT pair_similarity(x, y) FROM (SELECT stack(2, 3, 4, 4, 3) AS (x, y)) r\""
    })
final class SqlCommand extends JobCommand {
  private static final String PLAIN_NAMES = "\nSET hive.resultset.use.unique.column.names=false;\n";

  @Option(
      names = {"-e", "--execute"},
      order = 0,
      paramLabel = "QUERY",
      description = "Statements, separated by semicolons.")
  @Nullable String query;

  @Option(
      names = {"-f", "--file"},
      order = 1,
      paramLabel = "FILE",
      description = "A file of statements.")
  @Nullable Path file;

  SqlCommand() {
    super("functions.hql");
  }

  @Override
  Job job() {
    if ((query == null) == (file == null)) {
      throw new Failure("give either -e QUERY or -f FILE; see comb sql --help");
    }
    if (output.save != null) {
      throw new Failure("--save is for Comb's jobs; in your own HiveQL, use CREATE TABLE ... AS");
    }
    Job functions = super.job();
    String text = file == null ? query : Script.read(file).text();
    Script script = new Script(functions.script().text() + PLAIN_NAMES + text);
    return new Job(script, functions.variables(), functions.inputs(), true);
  }

  @Override
  Layout table() {
    return new Table(false);
  }
}
