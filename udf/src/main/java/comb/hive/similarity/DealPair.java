package comb.hive.similarity;

import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.ScalarFunction;
import comb.hive.support.Writables;
import comb.similarity.Tiling;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.io.LongWritable;

/**
 * Hive hashes groups to tasks, so of ten pairs of tiles some tasks would get three and others none.
 * This looks for a key that hashes to the task whose turn it is. No result depends on that.
 */
@Description(
    name = "deal_pair",
    value =
        "_FUNC_(tile, other_tile) - A number to group a pair of tiles by, such that the pairs go to the tasks in turn.")
public final class DealPair extends ScalarFunction {
  public DealPair() {
    super("bigint");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Long> tile = arguments.whole("tile");
    Parameter<Long> other = arguments.whole("other_tile");
    ObjectInspector[] type = {Writables.inspector("bigint")};
    return row -> {
      int tasks = Math.max(1, MapredContext.get().getJobConf().getInt("mapred.reduce.tasks", 1));
      long first = tile.in(row);
      long second = other.in(row);
      // The tile of the learned weights is -1, and meets only itself.
      long task = first < 0 ? tasks - 1 : Tiling.turnOf(first, second) % tasks;
      LongWritable key = new LongWritable((first * Tiling.MOST_TILES + second) << Integer.SIZE);
      while (ObjectInspectorUtils.getBucketNumber(new Object[] {key}, type, tasks) != task) {
        key.set(key.get() + 1);
      }
      return key;
    };
  }
}
