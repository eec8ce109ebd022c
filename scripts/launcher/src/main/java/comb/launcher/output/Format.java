package comb.launcher.output;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The values of {@code --format}. */
public enum Format {
  TABLE,
  TSV,
  CSV,
  JSONL,
  /** Only for the lists of similar. */
  HTML;

  /** The format that a file's ending names, and otherwise TSV. */
  public static Format of(Path file) {
    String name = file.toString().toUpperCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(format -> name.endsWith("." + format))
        .findFirst()
        .orElse(TSV);
  }

  Layout layout(Layout table) {
    return switch (this) {
      case TABLE -> table;
      case TSV -> Separated.TSV;
      case CSV -> Separated.CSV;
      case JSONL -> new JsonLines();
      case HTML -> new Page();
    };
  }
}
