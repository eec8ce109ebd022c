package comb.hive.script;

import comb.hive.support.Arguments;
import comb.script.Quoting;
import java.io.IOException;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** Lets a later statement use what a query found. HiveQL cannot put a result in a variable. */
@Description(
    name = "recall",
    value =
        "_FUNC_(name) - Defines comb.NAME as the lines that a query wrote to the folder NAME in the"
            + " run's scratch folder: as string literals, sorted and joined by commas.")
public final class Recall extends SessionFunction {
  @Override
  void run(Session session, Arguments arguments) throws IOException, UDFArgumentException {
    String name = String.valueOf(arguments.constantString("name"));
    session.define(
        name,
        new Run(session)
            .lines(session, name).stream()
                .sorted()
                .map(Quoting::string)
                .collect(Collectors.joining(", ")));
  }
}
