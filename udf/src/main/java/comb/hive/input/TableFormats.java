package comb.hive.input;

import comb.common.CombException;
import java.io.File;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Knows the folders of tables whose files also hold rows that were deleted or replaced. */
public final class TableFormats {
  private static final String ACID = "base_\\d{7,}(_v\\d+)?|(delete_)?delta_\\d{7,}_\\d{7,}.*";

  private TableFormats() {}

  /** Refuses a file that lies in or under one. */
  public static void refuse(List<InputFile> files, Configuration conf) {
    Set<Path> seen = new HashSet<>();
    for (InputFile file : files) {
      refuse(file, file.path, seen, conf);
      // A symbolic link may lead into one.
      File local = FileFinder.local(file.path);
      if (local != null) {
        refuse(file, new Path(Uncheck.get(local::getCanonicalFile).toURI()), seen, conf);
      }
    }
  }

  private static void refuse(InputFile file, Path path, Set<Path> seen, Configuration conf) {
    for (Path at = path.getParent(); at != null && seen.add(at); at = at.getParent()) {
      String format = format(at, conf);
      if (format != null) {
        throw new CombException(
            "%s belongs to a table in %s, whose files also hold deleted rows; on an engine"
                + " that reads %2$s, give the table to --table or to similar_items",
            file.name, format);
      }
    }
  }

  private static @Nullable String format(Path folder, Configuration conf) {
    if (folder.getName().matches(ACID)) {
      return "Hive ACID";
    } else if (holds(folder, "_delta_log", ".*\\.(json|parquet)", conf)) {
      return "Delta Lake";
    } else if (holds(folder, ".hoodie", "hoodie\\.properties", conf)) {
      return "Hudi";
    }
    return holds(folder, "metadata", ".*\\.metadata\\.json(\\.gz)?", conf) ? "Iceberg" : null;
  }

  /** A user may not be let into the folders above their own. A partition is no table. */
  private static boolean holds(Path folder, String log, String names, Configuration conf) {
    try {
      return !folder.getName().contains("=")
          && InputFile.fileSystem(folder, conf)
                  .listStatus(new Path(folder, log), file -> file.getName().matches(names))
                  .length
              > 0;
    } catch (IOException missingOrShut) {
      return false;
    }
  }
}
