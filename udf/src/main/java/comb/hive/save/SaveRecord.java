package comb.hive.save;

import comb.script.Quoting;
import comb.script.TableName;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.jspecify.annotations.Nullable;

/**
 * What a saved table's properties say of it: its name, its job and settings, and the files that
 * Comb wrote. A table that no longer agrees with them is the user's.
 */
final class SaveRecord {
  static final String JOB = "comb.job";
  private static final String NAME = "comb.saved_as";

  /** The folder's name, the first file's name and the length of all. Tables of format 1 lack it. */
  private static final String FILES = "comb.files";

  /** Hive sets this in every ALTER TABLE. */
  private static final String ALTERED = "last_modified_time";

  /** What every metastore can hold in a property. */
  private static final int LONGEST_SETTING = 4000;

  /** What Hive knows of the earlier rows, and would answer queries from. */
  private static final List<String> OUTDATED =
      Arrays.asList(
          ALTERED,
          "last_modified_by",
          "transient_lastDdlTime",
          "COLUMN_STATS_ACCURATE",
          "rawDataSize");

  private final Table table;

  SaveRecord(Table table) {
    this.table = table;
  }

  void write(TableName name, Map<String, String> settings, SaveFolder folder) {
    Map<String, String> properties = table.getParameters();
    properties.keySet().removeIf(key -> key.startsWith("comb.") || OUTDATED.contains(key));
    settings.forEach(
        (key, value) ->
            properties.put(
                "comb." + key, StringUtils.abbreviate(Quoting.ascii(value), LONGEST_SETTING)));
    claim(name, settings);
    properties.put(FILES, entry(folder.files));
    properties.put("numFiles", Integer.toString(folder.files.size()));
    properties.put("numRows", Long.toString(folder.rows));
    properties.put("totalSize", Long.toString(length(folder.files)));
  }

  /** For a table with partitions, each of which has a record of its own. */
  void claim(TableName name, Map<String, String> settings) {
    table.setProperty(NAME, name.toString());
    table.setProperty(JOB, settings.get("job"));
  }

  boolean isSavedAs(TableName name) {
    return !table.isView()
        && !table.isTemporary()
        && name.toString().equals(table.getProperty(NAME));
  }

  /** How the table differs from what Comb saved under this name; null if it does not. */
  @Nullable String change(TableName name, Configuration conf) throws IOException {
    String recorded = table.getProperty(FILES);
    if (!isSavedAs(name)) {
      return "Comb did not make it";
    }
    List<FileStatus> files = files(conf);
    for (FileStatus file : files) {
      // Hive gave the files of format 1 numbers for names.
      if (!file.getPath()
          .getName()
          .matches(recorded == null ? "\\d+_\\d+" : SaveFolder.FILE_NAMES)) {
        return "it holds " + file.getPath() + ", which is not Comb's";
      }
    }
    boolean isAltered =
        recorded == null
            ? !table.getPath().getName().equals(name.table) || wasWrittenLater()
            : files.isEmpty()
                || !entry(files).equals(recorded)
                || table.getProperty(ALTERED) != null;
    return isAltered ? "it has been changed since Comb saved it" : null;
  }

  /** A save of format 1 ended by creating or altering the table, and any INSERT is dated too. */
  private boolean wasWrittenLater() {
    long saved =
        Math.max(table.getTTable().getCreateTime(), NumberUtils.toLong(table.getProperty(ALTERED)));
    return NumberUtils.toLong(table.getProperty("transient_lastDdlTime")) > saved + 1;
  }

  /** Those that Hive reads. */
  private List<FileStatus> files(Configuration conf) throws IOException {
    FileSystem system = table.getPath().getFileSystem(conf);
    return system.exists(table.getPath())
        ? Arrays.asList(
            system.listStatus(table.getPath(), file -> !file.getName().matches("(?s)[._].*")))
        : Collections.emptyList();
  }

  private static String entry(List<FileStatus> files) {
    Path first =
        Collections.min(files, Comparator.comparing(file -> file.getPath().getName().length()))
            .getPath();
    return first.getParent().getName() + "/" + first.getName() + " " + length(files);
  }

  private static long length(List<FileStatus> files) {
    return files.stream().mapToLong(FileStatus::getLen).sum();
  }
}
