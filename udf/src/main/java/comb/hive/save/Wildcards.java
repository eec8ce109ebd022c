package comb.hive.save;

import comb.common.CombException;
import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Hive takes every path for a glob. Under a folder such as "shop [2024]" it finds no files, and
 * says nothing. Only the embedded engine has a file system that knows better.
 */
final class Wildcards {
  private Wildcards() {}

  static void refuse(Path folder, Configuration conf) {
    if (StringUtils.containsAny(folder.toUri().getPath(), "[]{}*?\\")
        && !findsItself(folder, conf)) {
      throw new CombException(
          "Hive would lose the files in %s, as it takes [ ] { } * ? and \\ for wildcards;"
              + " save in a database that has another location",
          folder);
    }
  }

  private static boolean findsItself(Path folder, Configuration conf) {
    try {
      FileSystem files = folder.getFileSystem(conf);
      files.mkdirs(folder);
      FileStatus[] found = files.globStatus(folder);
      return found != null
          && found.length == 1
          && found[0].getPath().toUri().getPath().equals(folder.toUri().getPath());
    } catch (IOException noGlob) {
      return false;
    }
  }
}
