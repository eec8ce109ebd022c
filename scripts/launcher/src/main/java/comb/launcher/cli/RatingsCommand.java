package comb.launcher.cli;

import comb.launcher.job.Request;
import comb.launcher.output.Format;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** A job over ratings and a catalogue. */
abstract class RatingsCommand extends JobCommand {
  @Parameters(
      paramLabel = "RATINGS",
      arity = "0..1",
      description = "A file, folder or glob of user, item, rating and an optional time.")
  @Nullable String ratings;

  RatingsCommand(String script, Format... ownFormats) {
    super(script, ownFormats);
  }

  @Override
  Request job() {
    return reading(Stream.ofNullable(ratings).toList(), "RATINGS", super.job());
  }
}
