package comb.hive.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.script.Account;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLEncoder;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** Ends a run: keeps the result if asked to, gives the account, and removes the scratch folder. */
@Description(
    name = "finish_job",
    value =
        "_FUNC_() - Copies the result to output/run_id if output was given, prints the run's notes"
            + " and account, and removes its scratch folder.")
public final class FinishJob extends SessionFunction {
  @Override
  void run(Session session, Arguments arguments) throws IOException, HiveException {
    Run run = new Run(session);
    Account account = new Account();
    run.lines(session, "account/*").forEach(account::add);
    if (session.given.last("save") != null) {
      account.note("the result is in the table " + session.defined("saved"));
    }
    String report = String.join("\n", account.lines());
    if (run.kept != null) {
      keep(session, run, run.kept, report);
      session.say("comb: the result is in " + run.kept);
    }
    account.lines().forEach(line -> session.say("comb: " + line));
    // A JDBC client sees no console, but can read this back with SET.
    session.define("account", URLEncoder.encode(report, "UTF-8"));
    run.scratch.getFileSystem(session.conf).delete(run.scratch, true);
  }

  /** The folder gets its name last, so it is whole or absent. */
  private static void keep(Session session, Run run, Path kept, String report)
      throws IOException, HiveException {
    FileSystem system = kept.getFileSystem(session.conf);
    Path draft = new Path(kept.getParent(), "." + session.defined("run"));
    try {
      try (OutputStream out = system.create(new Path(draft, "result.jsonl"), false)) {
        for (Path part : run.resultFiles(session)) {
          try (InputStream in = part.getFileSystem(session.conf).open(part)) {
            IOUtils.copyLarge(in, out);
          }
        }
      }
      try (OutputStream out = system.create(new Path(draft, "_account"), false)) {
        out.write((report + "\n").getBytes(UTF_8));
      }
      try (OutputStream out = system.create(new Path(draft, "_columns"), false)) {
        out.write(columns(session).getBytes(UTF_8));
      }
      system.create(new Path(draft, "_SUCCESS"), false).close();
      run.refuseToReplace(session);
      if (!system.rename(draft, kept)) {
        throw new IOException("the folder cannot be renamed");
      }
    } catch (IOException e) {
      throw new CombException(
          "cannot write " + kept + " (" + e.getMessage() + "); check output and its permissions");
    } finally {
      system.delete(draft, true);
    }
  }

  /** A name, a tab and a type on each line: JSON has no types, and a result may have no rows. */
  private static String columns(Session session) throws HiveException {
    StringBuilder lines = new StringBuilder();
    Tables.types(Tables.get(Tables.name(session.defined("run") + "_result")))
        .forEach((name, type) -> lines.append(name).append('\t').append(type).append('\n'));
    return lines.toString();
  }
}
