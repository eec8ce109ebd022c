package comb.hive.text;

import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.hive.support.Task;
import comb.text.Grep;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.EnumUtils;

/** The arguments that every grep function ends with. */
final class GrepArguments {
  static final String SIGNATURE = "patterns[, ignore_case, whole_words, regex])";

  private GrepArguments() {}

  static Grep take(Arguments arguments) {
    List<String> patterns = arguments.constantStrings("patterns");
    arguments.restAreOptional();
    return new Grep(
        patterns,
        arguments.constantFlag("ignore_case"),
        arguments.constantFlag("whole_words"),
        arguments.constantFlag("regex"),
        Task.workers());
  }

  /** A constant that is the name of one of the values, in lower case. */
  static <E extends Enum<E>> E choice(Arguments arguments, String name, Class<E> type) {
    String given = arguments.constantString(name);
    E value = EnumUtils.getEnum(type, String.valueOf(given).toUpperCase(Locale.ROOT));
    if (value == null) {
      throw new CombException(arguments.function + ": " + name + " cannot be " + given);
    }
    return value;
  }
}
