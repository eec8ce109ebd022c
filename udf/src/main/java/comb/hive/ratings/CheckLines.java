package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.ratings.LineTally;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link LineTally}. */
@Description(
    name = "check_lines",
    value =
        "_FUNC_(tally, max_bad_lines) - Aggregates the tallies of parse_ratings to (total, bad, events)"
            + " lines. Fails, naming the first bad line, if there are too many or no ratings. Skips NULL.")
public final class CheckLines extends AggregateFunction<LineTally> {
  public CheckLines() {
    super("struct<total:bigint,bad:bigint,events:bigint>");
  }

  @Override
  protected LineTally newState() {
    return new LineTally();
  }

  @Override
  protected BiConsumer<LineTally, Object[]> bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> tally = arguments.binary("tally");
    Parameter<Long> allowed = arguments.whole("max_bad_lines");
    return (all, row) -> tally.ifPresent(row, packed -> all.add(packed, allowed.in(row)));
  }

  @Override
  protected Object result(LineTally all) {
    if (all.isUnused()) {
      return Arrays.asList(0L, 0L, 0L);
    }
    all.check();
    return Arrays.asList(all.lines(), all.badLines(), all.events());
  }
}
