package comb.launcher.output;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The values of {@code --format}. */
public enum Format {
  TABLE,
  TSV,
  CSV,
  JSONL,
  /** Only for the lists of similar. */
  HTML,
  /** Only for grep. */
  LINES;

  /** The one of those offered that a file's ending names, and otherwise TSV. */
  public static Format of(Path file, Set<Format> offered) {
    String name = file.toString().toUpperCase(Locale.ROOT);
    return offered.stream()
        .filter(format -> format != LINES && name.endsWith("." + format))
        .findFirst()
        .orElse(TSV);
  }

  /** As in "table, tsv or csv". */
  public static String listed(Set<Format> formats) {
    return StringUtils.join(formats, ", ")
        .toLowerCase(Locale.ROOT)
        .replaceFirst(", (\\w+)$", " or $1");
  }

  Layout layout(Layout table) {
    return switch (this) {
      case TABLE -> table;
      case TSV -> Separated.TSV;
      case CSV -> Separated.CSV;
      case JSONL -> new JsonLayout();
      case LINES -> new GrepLayout();
      case HTML -> new Page();
    };
  }
}
