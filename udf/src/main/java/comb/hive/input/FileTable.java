package comb.hive.input;

import comb.common.CombException;
import comb.common.Workers;
import comb.delimited.Columns;
import comb.script.GivenValues;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.DefaultStorageHandler;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/**
 * An external table over the user's files. Its property {@code path} names them, or its property
 * {@code variable} names the variable of a job that does. They are never its LOCATION, which must
 * be a folder and which Hive may create or empty.
 */
public abstract class FileTable extends DefaultStorageHandler {
  /** The setting that takes a table's own settings to {@link FileTableFormat}. */
  static final String SETTINGS = "comb.table";

  /** As in {@code item:string,title:string}. */
  private final String columns;

  final Reading reading;

  /** How the files are shared among tasks, and handed to a {@link Decoder}. */
  protected enum Reading {
    /** In chunks. Large files are cut for several tasks. */
    CUT,
    /** In chunks, each file by one task. */
    UNCUT,
    /** In chunks, all by one task. */
    TOGETHER,
    /** Each file as one chunk, all by one task. */
    WHOLE
  }

  /** Turns one task's chunks into rows, in the values that {@link Writables} knows. */
  protected interface Decoder {
    Iterator<? extends List<?>> read(Chunk chunk);

    default Iterator<? extends List<?>> finish() {
      return Collections.emptyIterator();
    }
  }

  protected FileTable(String columns, Reading reading) {
    this.columns = columns;
    this.reading = reading;
  }

  protected abstract Decoder open(TableSettings settings, Workers workers);

  /** A last column that a table may leave out, as in {@code ,time:timestamp}. */
  protected String optionalColumn() {
    return "";
  }

  /** Those that the table declares, or else all. Hive would ignore other ones without a word. */
  final String columns(Properties table) {
    String declared = table.getProperty("columns", "");
    String all = columns + optionalColumn();
    for (String choice : Arrays.asList(all, columns)) {
      if (declared.isEmpty() || declared.equalsIgnoreCase(choice.replaceAll(":\\w+(<.*>)?", ""))) {
        return choice;
      }
    }
    throw new CombException(
        "a table STORED BY %s has the columns (%s); declare those, or none",
        getClass().getName(), all.replace(':', ' ').replace(",", ", "));
  }

  /** Those of its files, which may then be typed ones too. Null if it reads lines of any text. */
  protected @Nullable Columns fileColumns(TableSettings settings) {
    return null;
  }

  static FileTable of(@Nullable String handler) {
    try {
      return Class.forName(String.valueOf(handler))
          .asSubclass(FileTable.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public final Class<FileTableFormat> getInputFormatClass() {
    return FileTableFormat.class;
  }

  @Override
  public final Class<FileTableSerDe> getSerDeClass() {
    return FileTableSerDe.class;
  }

  @Override
  public final void configureInputJobProperties(TableDesc table, Map<String, String> job) {
    SessionState session = SessionState.get();
    GivenValues given = new GivenValues(session.getHiveVariables());
    Path folder = Uncheck.get(() -> FileFinder.folder(given, session.getConf()));
    TableSettings settings = TableSettings.of(table.getProperties());
    settings
        .with(TableSettings.WIDE, !columns(table.getProperties()).equals(columns))
        .with(TableSettings.HANDLER, getClass().getName())
        .with(TableSettings.FOLDER, folder.toUri());
    job.put(SETTINGS, settings.encode());
  }
}
