package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.RatingValue;
import comb.ratings.Ratings;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** Takes a few items' ratings back out of their blocks. */
@Description(
    name = "ratings_of",
    value =
        "_FUNC_(block, items) - A row of (rater, item, rating) for each rating of one of the items, an array.")
public final class RatingsOf extends TableFunction {
  public RatingsOf() {
    super("rater:string,item:string,rating:double");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<List<Bytes>> items = arguments.texts("items");
    return row -> {
      Ratings ratings = Ratings.of(Collections.singletonList(block.in(row)));
      Set<String> ids = items.in(row).stream().map(Bytes::text).collect(Collectors.toSet());
      BitSet wanted = new BitSet();
      for (int code = 0; code < ratings.items.size(); code++) {
        wanted.set(code, ids.contains(ratings.items.key(code).text()));
      }
      for (int i = 0; i < ratings.size; i++) {
        if (wanted.get(ratings.item[i])) {
          emit(
              ratings.users.key(ratings.user[i]),
              ratings.items.key(ratings.item[i]),
              RatingValue.toDouble(ratings.millionths(i)));
        }
      }
    };
  }
}
