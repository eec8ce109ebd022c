package comb.hive.script;

import comb.common.CombException;
import comb.hive.input.FileList;
import comb.hive.support.Arguments;
import comb.hive.support.Task;
import comb.similarity.Tiling;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** Sizes the blocks of a job. */
@Description(
    name = "plan_tiles",
    value =
        "_FUNC_(tiles) - Defines comb.tiles, comb.shards and comb.reducers for the size of the"
            + " ratings. If tiles is NULL, it takes the fewest that fit a task's heap.")
public final class PlanTiles extends SessionFunction {
  @Override
  void run(Session session, Arguments arguments) throws IOException, UDFArgumentException {
    Run run = new Run(session);
    boolean isTable = session.defined("ratings_source").equals("table");
    long ratings =
        isTable
            ? run.lines(session, "count").stream().mapToLong(Long::parseLong).sum()
            : FileList.load(run.input("ratings"), session.conf).estimatedLines(session.conf);
    // On an empty table no task runs, so none could say this.
    if (isTable && ratings == 0) {
      throw new CombException(
          "--table "
              + session.given.last("table")
              + " gave no rows; check the table, and any --where");
    }
    Tiling tiling =
        new Tiling(ratings, Task.heapBytes(session.conf), arguments.constantWhole("tiles"));
    session.define("tiles", tiling.tiles);
    session.define("shards", tiling.shards);
    session.defineReducers(tiling.parallelTasks());
  }
}
