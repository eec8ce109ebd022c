package comb.hive.script;

import comb.hive.support.Arguments;
import comb.hive.support.Task;
import comb.similarity.Tiling;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** Sizes the blocks of a job. */
@Description(
    name = "plan_tiles",
    value =
        "_FUNC_(ratings, tiles) - Defines comb.tiles, comb.shards and comb.reducers for about this"
            + " many ratings. If tiles is NULL, it takes the fewest that fit a task's heap.")
public final class PlanTiles extends SessionFunction {
  @Override
  void run(Session session, Arguments arguments) throws UDFArgumentException {
    Long ratings = arguments.constantWhole("ratings");
    Tiling tiling =
        new Tiling(
            ratings == null ? 0 : ratings,
            Task.heapBytes(session.conf),
            arguments.constantWhole("tiles"));
    session.define("tiles", tiling.tiles);
    session.define("shards", tiling.shards);
    session.defineReducers(tiling.parallelTasks());
  }
}
