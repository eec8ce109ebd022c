package comb.launcher.output;

import comb.launcher.Failure;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** The values of {@code --format}. */
public enum Format {
  TABLE,
  TSV,
  CSV,
  JSONL,
  PARQUET,
  /** Only for the lists of similar. */
  HTML,
  /** Only for grep. */
  LINES;

  /** Endings that promise something other than TSV, unless a format here has that name. */
  private static final String OTHER_FORMATS =
      "json|ndjson|geojson|xml|ya?ml|html?|pdf|docx?|xls[xmb]?|ods|orc|avro|arrow|feather|parq|pq|sqlite3?|duckdb|db|pkl|pickle|npy|npz|h5|hdf5";

  private static final String COMPRESSIONS =
      "t?gz|gzip|bz2|xz|zstd?|lz4|lzo|br|snappy|deflate|zip|7z|tar";

  /** The one of those offered that a file's ending names, or TSV if it names no format at all. */
  public static Format of(Path file, Set<Format> offered) {
    String ending = FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
    for (Format format : offered) {
      if (format != LINES && format.name().equalsIgnoreCase(ending)) {
        return format;
      }
    }
    if (ending.matches(COMPRESSIONS)) {
      throw new Failure(
          "%s would not be compressed or packed; leave .%s out of the name, and do that afterwards",
          file, ending);
    } else if (ending.matches(OTHER_FORMATS)) {
      throw new Failure(
          "this result cannot be written as .%s, as in %s; end the name in .tsv, .csv, .jsonl or .parquet, or keep it and add --format with one of those",
          ending, file);
    }
    return TSV;
  }

  /** As in "table, tsv or csv". */
  public static String listed(Set<Format> formats) {
    return StringUtils.join(formats, ", ")
        .toLowerCase(Locale.ROOT)
        .replaceFirst(", (\\w+)$", " or $1");
  }
}
