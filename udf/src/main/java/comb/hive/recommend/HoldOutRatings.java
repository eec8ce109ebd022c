package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.TableFunction;
import comb.recommend.HoldOut;
import comb.script.Figure;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link HoldOut}. */
@Description(
    name = "hold_out",
    value =
        "_FUNC_(shard, block, seed) - Cuts a random fifth out of a block. Gives the shard, the block that"
            + " is kept, the one that is held out, and the highest rating kept.")
public final class HoldOutRatings extends TableFunction {
  public HoldOutRatings() {
    super("shard:int,block:binary,held_out:binary,highest:double");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Long> shard = arguments.whole("shard");
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<Long> seed = arguments.whole("seed");
    return row -> {
      HoldOut cut = new HoldOut(block.in(row), seed.in(row));
      Reports.count(Figure.HELD_OUT, cut.heldOutCount);
      emit(shard.in(row).intValue(), cut.kept, cut.heldOut, cut.highest);
    };
  }
}
