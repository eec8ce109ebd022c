package comb.hive.script;

import comb.common.Bytes;
import comb.common.CombException;
import comb.hive.input.FileFinder;
import comb.hive.input.FileList;
import comb.hive.input.InputFile;
import comb.hive.support.Arguments;
import comb.script.Declaration;
import comb.script.Literals;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/**
 * Checks a script's variables, and defines each as ${comb.NAME} in a form that is safe to paste.
 */
@Description(
    name = "start_job",
    value =
        "_FUNC_(declaration, ...) - Checks a script's variables, fills in their defaults, finds its"
            + " input files, and defines each variable as a literal under the prefix comb.")
public final class StartJob extends SessionFunction {
  private static final long BYTES_PER_REDUCER = 256 << 20;

  @Override
  void run(Session session, Arguments arguments) throws IOException, UDFArgumentException {
    Run run = Run.start(session);
    while (arguments.hasMore()) {
      Declaration variable =
          new Declaration(String.valueOf(arguments.constantString("declaration")));
      String name = variable.name;
      if (variable.required
          && session.given.all(name).isEmpty()
          && session.given.all(name + "_file").isEmpty()) {
        throw new CombException(
            "the variable " + name + " is required; give it as --hivevar " + name + "=...");
      }
      switch (variable.kind) {
        case CHUNKS:
        case FILES:
          defineInput(session, run, variable);
          break;
        case LIST:
          session.define(name, list(session, run, name));
          break;
        default:
          session.define(name, variable.literal(session.given.last(name)));
      }
    }
  }

  private static void defineInput(Session session, Run run, Declaration variable)
      throws IOException {
    boolean whole = variable.kind == Declaration.Kind.FILES;
    FileList files =
        new FileList(
            find(
                session,
                run,
                variable.name,
                variable.required ? "encoding" : variable.name + "_encoding"),
            whole);
    Path location = new Path(run.scratch, "input/" + variable.name);
    files.save(location, session.conf);
    session.define(variable.name, Literals.string(location.toString()));
    session.define(variable.name + "_files", files.size());
    if (!whole) {
      session.define(variable.name + "_lines", files.estimatedLines(session.conf));
      session.defineReducers(files.estimatedBytes() / BYTES_PER_REDUCER);
    }
  }

  /** One string with a value on each line: an array of 100,000 literals is slow to compile. */
  private static String list(Session session, Run run, String name) {
    Deque<String> plain = new ArrayDeque<>(session.given.all(name));
    Deque<String> paths = new ArrayDeque<>(session.given.all(name + "_file"));
    // The launcher says how -e and -f took turns.
    Deque<String> order = new ArrayDeque<>(session.given.all(name + "_order"));
    List<String> values = new ArrayList<>();
    while (!plain.isEmpty() || !paths.isEmpty()) {
      boolean fileIsNext = "file".equals(order.poll());
      if (plain.isEmpty() || (fileIsNext && !paths.isEmpty())) {
        values.addAll(lines(session, run, paths.remove(), name));
      } else {
        values.add(plain.remove());
      }
    }
    return values.isEmpty() ? "NULL" : Literals.string(String.join("\n", values));
  }

  private static List<String> lines(Session session, Run run, String path, String name) {
    FileFinder finder = run.finder(session, null);
    finder.add(path);
    List<String> lines = new ArrayList<>();
    for (InputFile file : finder.files()) {
      lines.addAll(
          Arrays.asList(new Bytes(file.readWhole(session.conf)).text().split("\r\n?|\n", -1)));
    }
    lines.removeIf(line -> line.trim().isEmpty());
    if (lines.isEmpty()) {
      throw new CombException(path + " is empty; write one " + name + " on each line");
    }
    return lines;
  }

  private static List<InputFile> find(Session session, Run run, String name, String encodingName) {

    FileFinder finder = run.finder(session, session.given.last(encodingName));
    session.given.all(name).forEach(finder::add);
    return finder.files();
  }
}
