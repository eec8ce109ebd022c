package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.RatingTime;
import comb.ratings.RatingValue;
import comb.ratings.blocks.Ratings;
import java.time.Instant;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.jspecify.annotations.Nullable;

/** Undoes pack_ratings. */
@Description(
    name = "list_ratings",
    value = "_FUNC_(block) - A row of (user, item, rating, time) for each rating of the block.")
public final class ListRatings extends TableFunction {
  public static final String COLUMNS = "user:string,item:string,rating:double";
  public static final String TIME = ",time:timestamp";

  public ListRatings() {
    super(COLUMNS + TIME);
  }

  public static Stream<List<?>> rows(Bytes block) {
    Ratings ratings = Ratings.of(block);
    return IntStream.range(0, ratings.size)
        .mapToObj(
            i ->
                Arrays.asList(
                    ratings.users.key(ratings.user[i]),
                    ratings.items.key(ratings.item[i]),
                    RatingValue.toDouble(ratings.millionths(i)),
                    timestamp(ratings.times()[i])));
  }

  private static @Nullable TimestampWritableV2 timestamp(long time) {
    Instant at = RatingTime.toInstant(time);
    return RatingTime.isExact(time)
        ? new TimestampWritableV2(Timestamp.ofEpochSecond(at.getEpochSecond(), at.getNano()))
        : null;
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    return row -> {
      for (Iterator<List<?>> rows = rows(block.in(row)).iterator(); rows.hasNext(); ) {
        emit(rows.next().toArray());
      }
    };
  }
}
