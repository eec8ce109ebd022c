package comb.launcher.engine;

import comb.launcher.Failure;
import comb.launcher.job.Request;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Finds the one line that matters in an error of Hive's, which may hold pages of stack traces. */
public final class HiveErrors {
  /** The mark of the functions' own messages. */
  private static final Pattern OURS = Pattern.compile("\\[comb] ([^\\r\\n]*)");

  private static final Pattern MEMORY =
      Pattern.compile("OutOfMemoryError|MemoryExhaustionError|Java heap space|GC overhead limit");
  private static final Pattern CAUSE = Pattern.compile("(?m)^Caused by: ([^\\r\\n]*)");
  private static final Pattern PREAMBLE =
      Pattern.compile(
          "Error while \\w+ statement: |Unable to get the next row set with exception: |FAILED: |(?:[a-z]\\w*\\.)+\\w+(?:Exception|Error): ?"
              + "|(?:Semantic|Parse|UDFArgument|Runtime)Exception(?: \\[Error \\d+]:)? |; Query ID: .*"
              + "|Execution Error, return code \\d+ from \\S+ ");
  private static final Pattern PLACE = Pattern.compile("(?i)line (-?\\d+):-?\\d+ ");

  /** In the words of SQL-standard authorization or of Ranger, but not of HDFS. */
  private static final Pattern REFUSAL = Pattern.compile("Permission denied: (Principal|user) \\[");

  /** Words that Hive keeps for itself, and that ratings have as columns. */
  private static final Pattern RESERVED =
      Pattern.compile(
          "(?i)(?:cannot recognize|mismatched|extraneous) input .*?'(user|time|timestamp|date)'|missing EOF at ','");

  private static final int LONGEST = 500;

  private HiveErrors() {}

  public static String explain(Throwable error) {
    String trace = ExceptionUtils.getStackTrace(error);
    String message = String.valueOf(error.getMessage());
    // That is all that Hive says of an Error.
    boolean isBare = error.getMessage() == null || message.equals("Error running query");
    return explain(known(trace) != null || isBare ? trace : message);
  }

  /** Comb's own statements parse, so an error at a place in one is in the user's condition. */
  public static Failure blamingFilter(Failure failure, Request job) {
    String options =
        Stream.of("where", "items_where", "lists_where", "offers_where")
            .filter(job.variables()::containsKey)
            .map(name -> "--" + name.replace('_', '-'))
            .collect(Collectors.joining(" or "));
    Matcher place = PLACE.matcher(String.valueOf(failure.getMessage()));
    return options.isEmpty() || !place.lookingAt()
        ? failure
        : new Failure(
            "check %s, in which a name such as `user` needs backticks: %s",
            options, place.replaceFirst(""));
  }

  /** Hive counts lines from the start of the statement, which is at {@code line} in the file. */
  static String placed(String cause, Path file, int line) {
    Matcher place = PLACE.matcher(cause);
    if (!place.find()) {
      return file + ", in the statement at line " + line + ": " + cause;
    }
    int within = Math.max(1, Integer.parseInt(place.group(1)));
    return file + ", line " + (line + within - 1) + ": " + place.replaceFirst("");
  }

  /** Whether the server's authorizer has said no. */
  static boolean isRefusal(Throwable error) {
    return REFUSAL.matcher(String.valueOf(error.getMessage())).find();
  }

  public static String rootCause(Throwable error) {
    return explain(
        error.getCause() == null
            ? String.valueOf(error.getMessage())
            : ExceptionUtils.getStackTrace(error));
  }

  public static String explain(String text) {
    String known = known(text);
    if (known != null) {
      return known;
    }
    String line =
        CAUSE
            .matcher(text)
            .results()
            .map(cause -> cause.group(1))
            .reduce((first, last) -> last)
            .orElse(text.lines().findFirst().orElse(""));
    String plain = PREAMBLE.matcher(line).replaceAll("").strip();
    Matcher reserved = RESERVED.matcher(plain);
    if (reserved.find()) {
      return "%s; if a column has a name such as %s, write it in backticks, as `%2$s`"
          .formatted(plain, Objects.toString(reserved.group(1), "user"));
    }
    return plain.length() > LONGEST ? plain.substring(0, LONGEST) + "..." : plain;
  }

  private static @Nullable String known(String text) {
    Matcher ours = OURS.matcher(text);
    if (ours.find()) {
      return ours.group(1).replaceFirst("; Query ID: .*", "");
    }
    if (MEMORY.matcher(text).find()) {
      return Shortages.ofMemory();
    }
    if (text.contains("unsafe memory access")) {
      return "an input file was cut short while it was being read; run the job again";
    }
    if (text.contains("No space left on device")
        || text.contains("Could not find any valid local directory")) {
      return Shortages.ofDisk();
    }
    return null;
  }
}
