package comb.hive.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.CombException;
import comb.hive.session.Counts;
import comb.hive.session.Policy;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.jspecify.annotations.Nullable;

/** The folder {@code output/run_id}. It gets its name when it is whole. */
final class KeptResult {
  final Path folder;
  private final FileSystem system;
  private final Path scratch;
  private final Configuration conf;
  private final List<String> columns = new ArrayList<>();
  private @Nullable TaskFiles rows;

  KeptResult(Path folder, Path scratch, Configuration conf) throws IOException {
    this.folder = folder;
    this.scratch = scratch;
    this.conf = conf;
    Policy.checkWriting(folder);
    system = folder.getFileSystem(conf);
    // S3 would let a folder hide a file of the same name.
    Path output = folder.getParent();
    if (system.exists(output) && system.getFileStatus(output).isFile()) {
      throw new CombException("cannot write into the file " + output + "; give a folder as output");
    }
    refuseToReplace();
  }

  /** In the scratch folder, since the tasks may not see the file system of the output. */
  TaskFiles draft(List<FieldSchema> described) {
    for (FieldSchema column : described) {
      // Hive 3's JSON garbles the first, and fails on the others.
      if (column.getType().matches("(.*[<,:])?(binary|interval_\\w+|timestamp with .*)([,>].*)?")) {
        throw new CombException(
            "the result's column %s cannot be kept as JSON; use base64() for binary, and CAST an interval or a zoned time to STRING",
            column.getName());
      }
      // JSON has no types, and a result may have no rows.
      columns.add(column.getName() + "\t" + column.getType());
    }
    rows = TaskFiles.jsonLines(new Path(scratch, "result"), described);
    return rows;
  }

  void write(Counts counts, List<String> account, String attachment) throws IOException {
    Path draft = new Path(folder.getParent(), ".comb-" + UUID.randomUUID());
    try {
      try (OutputStream out = system.create(new Path(draft, "result.jsonl"), false)) {
        join(Objects.requireNonNull(rows), out, counts);
      }
      if (!attachment.isEmpty()) {
        write(new Path(draft, "_attachment"), Collections.singletonList(attachment));
      }
      write(new Path(draft, "_account"), account);
      write(new Path(draft, "_columns"), columns);
      refuseToReplace();
      if (!system.rename(draft, folder)) {
        throw new IOException("the folder cannot be renamed");
      }
      // Last, because on S3 a rename copies file after file.
      write(new Path(folder, "_SUCCESS"), Collections.emptyList());
    } catch (IOException | FSError e) {
      throw new CombException(
          "cannot write " + folder + " (" + e.getMessage() + "); check output and its permissions");
    } finally {
      system.delete(draft, true);
    }
  }

  private void join(TaskFiles files, OutputStream out, Counts counts) throws IOException {
    long lines = 0;
    byte[] buffer = new byte[1 << 16];
    for (FileStatus file : files.list(conf)) {
      try (InputStream in = scratch.getFileSystem(conf).open(file.getPath())) {
        for (int length; (length = in.read(buffer)) >= 0; ) {
          out.write(buffer, 0, length);
          for (int i = 0; i < length; i++) {
            lines += buffer[i] == '\n' ? 1 : 0;
          }
        }
      }
    }
    files.check(lines, counts);
  }

  private void write(Path file, List<String> lines) throws IOException {
    try (OutputStream out = system.create(file, false)) {
      IOUtils.writeLines(lines, "\n", out, UTF_8);
    }
  }

  private void refuseToReplace() throws IOException {
    if (system.exists(folder)) {
      throw new CombException(folder + " exists already; choose another run_id or output");
    }
  }
}
