package comb.hive.input;

import static comb.hive.input.TableSettings.COLUMNS;
import static comb.hive.input.TableSettings.DELIMITER;
import static comb.hive.input.TableSettings.ENCODING;
import static comb.hive.input.TableSettings.EVENTS;
import static comb.hive.input.TableSettings.FOLDER;
import static comb.hive.input.TableSettings.HANDLER;
import static comb.hive.input.TableSettings.MAX_BAD_LINES;
import static comb.hive.input.TableSettings.PATH;
import static comb.hive.input.TableSettings.VARIABLE;

import comb.common.Workers;
import comb.delimited.Columns;
import comb.script.GivenValues;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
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
  final String columns;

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
    TableSettings settings = new TableSettings().with(HANDLER, getClass().getName());
    for (String name : Arrays.asList(PATH, VARIABLE, DELIMITER, ENCODING, EVENTS, MAX_BAD_LINES)) {
      settings.with(name, table.getProperties().getProperty(name));
    }
    // Hive keeps the table's own columns under the plain name.
    settings.with(COLUMNS, table.getProperties().getProperty("file_columns"));
    try {
      SessionState session = SessionState.get();
      settings.with(
          FOLDER,
          FileFinder.folder(new GivenValues(session.getHiveVariables()), session.getConf())
              .toUri());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    job.put(SETTINGS, settings.encode());
  }
}
