package comb.launcher.embedded;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.io.IOContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hadoop.hive.ql.io.RecordIdentifier;

/**
 * Hive's record of where each input is being read. By default it has one for the whole JVM: after
 * one failed read, it would silently drop the output of later queries' map tasks.
 */
public final class ReadingContexts {
  private static final String NAME = "comb";

  private ReadingContexts() {}

  /**
   * For this thread and those it starts: contexts that a client's fetch cannot clear in mid-task.
   */
  public static void useOwn() {
    IOContextMap.setThreadAttemptId(NAME);
  }

  /** Gives the next query fresh ones. Hive has no setting for their class. */
  @SuppressWarnings("unchecked")
  static void renew() {
    try {
      Object byName = FieldUtils.readStaticField(IOContextMap.class, "attemptMap", true);
      ((Map<String, Object>) byName).put(NAME, new ByInput());
    } catch (IllegalAccessException e) {
      throw new LinkageError("attemptMap", e);
    }
    useOwn();
  }

  private static final class ByInput extends ConcurrentHashMap<String, IOContext> {
    private static final long serialVersionUID = 1;

    @Override
    public IOContext get(Object input) {
      return computeIfAbsent((String) input, name -> new OncePerFile());
    }
  }

  /**
   * For every row, Hive looks up five settings that are the same for a whole file. That takes
   * longer than reading the row.
   */
  private static final class OncePerFile extends IOContext {
    private boolean knowsIdentifier;
    private boolean lacksPositions;

    @Override
    public void setInputPath(Path file) {
      super.setInputPath(file);
      knowsIdentifier = false;
      lacksPositions = false;
    }

    @Override
    public void setRecordIdentifier(RecordIdentifier identifier) {
      super.setRecordIdentifier(identifier);
      knowsIdentifier = false;
    }

    @Override
    public void parseRecordIdentifier(Configuration conf) {
      if (!knowsIdentifier) {
        super.parseRecordIdentifier(conf);
        knowsIdentifier = true;
      }
    }

    /** Only Iceberg's files have positions, and those do differ from row to row. */
    @Override
    public void parsePositionDeleteInfo(Configuration conf) {
      if (!lacksPositions) {
        super.parsePositionDeleteInfo(conf);
        lacksPositions = getPositionDeleteInfo().getFilePath() == null;
      }
    }
  }
}
