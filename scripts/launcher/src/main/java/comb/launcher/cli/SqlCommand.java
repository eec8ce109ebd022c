package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.job.OwnSql;
import comb.launcher.job.Request;
import comb.launcher.job.Script;
import comb.launcher.output.Format;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** Runs the user's own HiveQL after functions.hql. */
@Command(
    name = "sql",
    description = "Your own HiveQL, with Comb's functions registered.",
    footer = {
      "",
      "Examples:",
      "  comb sql -f hql/examples/movie_similarity.hql --hivevar ratings=data/ratings.csv \\",
      "    --hivevar items=data/movies.csv",
      "  comb sql -e \"SELECT pair_similarity(x, y) FROM (SELECT stack(2, 3, 4, 4, 3) AS (x, y)) r\""
    })
final class SqlCommand extends JobCommand {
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

  @Option(
      names = "--hivevar",
      order = 2,
      paramLabel = "NAME=VALUE",
      description = "A variable for the statements, as hive and beeline take it; may be repeated.")
  Map<String, String> variables = new LinkedHashMap<>();

  SqlCommand() {
    super("functions.hql", Format.HTML);
  }

  @Override
  Request job() {
    if ((query == null) == (file == null)) {
      throw new Failure("give either -e QUERY or -f FILE; see comb sql --help");
    }
    if (output().save() != null || !given("partition").isEmpty()) {
      throw new Failure("--save is for Comb's jobs; in your own HiveQL, use CREATE TABLE ... AS");
    }
    for (String name : variables.keySet()) {
      if (!name.matches("[\\w.-]+")) {
        throw new Failure("--hivevar needs a name of letters, digits and underscores, got " + name);
      }
    }
    Script script = file == null ? new Script(String.valueOf(query), null) : Script.read(file);
    Request job = super.job();
    if (variables.containsKey("folder")) {
      job = job.with("folder", variables.get("folder"));
    }
    return new Request(
        job.script(), job.variables(), Set.of(), job.settings(), new OwnSql(script, variables));
  }

  @Override
  boolean offers(OptionSpec option) {
    return !option.longestName().matches("--save|--partition") && option.order() < OptionGroups.EMR;
  }

  @Override
  boolean isUsers() {
    return true;
  }
}
