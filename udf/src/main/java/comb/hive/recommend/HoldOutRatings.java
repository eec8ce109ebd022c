package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.ScalarFunction;
import comb.recommend.HoldOut;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link HoldOut}. */
@Description(
    name = "hold_out",
    value =
        "_FUNC_(block, seed) - Cuts a random fifth out of a block: a struct of the two blocks, the"
            + " number held out, and the highest rating kept.")
public final class HoldOutRatings extends ScalarFunction {
  public HoldOutRatings() {
    super("struct<kept:binary,held_out:binary,held_out_count:bigint,highest:double>");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<Long> seed = arguments.whole("seed");
    return row -> {
      HoldOut cut = new HoldOut(block.in(row), seed.in(row));
      return Arrays.asList(cut.kept, cut.heldOut, cut.heldOutCount, cut.highest);
    };
  }
}
