package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.blocks.CoRatings;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link CoRatings}. */
@Description(
    name = "ratings_of_pair",
    value = "_FUNC_(block, item, other_item) - A row of (x, y) for each user who rated both items.")
public final class RatingsOfPair extends TableFunction {
  public RatingsOfPair() {
    super("x:double,y:double");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<Bytes> item = arguments.text("item");
    Parameter<Bytes> otherItem = arguments.text("other_item");
    return row -> {
      for (double[] pair : CoRatings.of(block.in(row), item.in(row), otherItem.in(row))) {
        emit(pair[0], pair[1]);
      }
    };
  }
}
