package comb.launcher.engine;

import comb.launcher.job.Request;
import comb.launcher.output.Rows;
import java.util.List;
import java.util.function.Consumer;

/** A place where Hive runs. */
public interface Engine {
  /** Runs the job's script, handing over each result as it comes; gives the account's lines. */
  List<String> run(Request job, Consumer<Rows> results);
}
