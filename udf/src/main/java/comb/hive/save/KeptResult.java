package comb.hive.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.CombException;
import comb.hive.session.Policy;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** The folder {@code output/run_id}. It gets its name when it is whole. */
final class KeptResult {
  final Path folder;
  private final FileSystem system;

  KeptResult(Path folder, Configuration conf) throws IOException {
    this.folder = folder;
    Policy.checkWriting(folder);
    system = folder.getFileSystem(conf);
    // S3 would let a folder hide a file of the same name.
    Path output = folder.getParent();
    if (system.exists(output) && system.getFileStatus(output).isFile()) {
      throw new CombException("cannot write into the file " + output + "; give a folder as output");
    }
    refuseToReplace();
  }

  void write(Result result, List<String> account) throws IOException, HiveException {
    Path draft = new Path(folder.getParent(), ".comb-" + UUID.randomUUID());
    // JSON has no types, and a result may have no rows.
    List<String> columns =
        result.columns.stream()
            .map(column -> column.getName() + "\t" + column.getType())
            .collect(Collectors.toList());
    try {
      try (OutputStream out =
          new BufferedOutputStream(system.create(new Path(draft, "result.jsonl"), false))) {
        result.writeJsonLines(out);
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
