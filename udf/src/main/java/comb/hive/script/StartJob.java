package comb.hive.script;

import comb.common.Bytes;
import comb.common.CombException;
import comb.hive.input.FileFinder;
import comb.hive.input.InputFile;
import comb.hive.support.Arguments;
import comb.script.Declaration;
import comb.script.Quoting;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/**
 * Checks a script's variables, and defines each as ${comb.NAME} in a form that is safe to paste.
 */
@Description(
    name = "start_job",
    value =
        "_FUNC_(job, declaration, ...) - Checks a script's variables, fills in their defaults, finds"
            + " its inputs, and defines each variable as a literal under the prefix comb.")
public final class StartJob extends SessionFunction {
  /** What every metastore can hold in a table's property. */
  private static final int LONGEST_SETTING = 4000;

  @Override
  void run(Session session, Arguments arguments) throws IOException, HiveException {
    Run run = Run.start(session);
    session.define("job", String.valueOf(arguments.constantString("job")));
    Map<String, String> settings = new LinkedHashMap<>();
    List<Input> inputs = new ArrayList<>();
    while (arguments.hasMore()) {
      Declaration variable =
          new Declaration(String.valueOf(arguments.constantString("declaration")));
      List<String> names = new ArrayList<>(Collections.singletonList(variable.name));
      if (variable.kind == Declaration.Kind.CHUNKS || variable.kind == Declaration.Kind.FILES) {
        Input input = new Input(session, variable);
        require(variable, input.isTable(), session);
        inputs.add(input);
        names.addAll(input.options());
      } else if (variable.kind == Declaration.Kind.LIST) {
        require(variable, !session.given.all(variable.name + "_file").isEmpty(), session);
        session.define(variable.name, list(session, run, variable.name));
        names.add(variable.name + "_file");
      } else {
        String value = variable.value(session.given.last(variable.name), settings);
        session.define(variable.name, variable.literal(value));
        settings.put(variable.name, value == null ? "" : value);
        continue;
      }
      names.forEach(name -> settings.put(name, String.join(" | ", session.given.all(name))));
    }
    // Last, since the measure decides whether ratings need a value.
    session.define("events", !settings.getOrDefault("measure", "blend").equals("blend"));
    for (Input input : inputs) {
      input.define(run);
    }
    session.define("settings", properties(settings));
    String save = session.given.last("save");
    if (save != null) {
      session.define("saved", new SavedTable(session, save).name);
    }
  }

  private static void require(Declaration variable, boolean hasStandIn, Session session) {
    String name = variable.name;
    if (variable.required && !hasStandIn && session.given.all(name).isEmpty()) {
      throw new CombException(
          "the variable " + name + " is required; give it as --hivevar " + name + "=...");
    }
  }

  private static String properties(Map<String, String> settings) {
    StringJoiner properties = new StringJoiner(", ");
    settings.forEach(
        (name, value) ->
            properties.add(
                "'comb."
                    + name
                    + "' = "
                    + Quoting.string(StringUtils.abbreviate(value, LONGEST_SETTING))));
    return properties.toString();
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
    return values.isEmpty() ? "NULL" : Quoting.string(String.join("\n", values));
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
}
