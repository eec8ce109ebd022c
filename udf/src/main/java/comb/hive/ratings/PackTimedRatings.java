package comb.hive.ratings;

import comb.ratings.blocks.Shard;
import org.apache.hadoop.hive.ql.exec.Description;

/** For a table that stands in for RatingFiles. */
@Description(
    name = "pack_timed_ratings",
    value =
        "_FUNC_(piece, max_bad_lines) - As pack_ratings, but keeps the times, for list_ratings.")
public final class PackTimedRatings extends PackRatings {
  @Override
  protected Object result(Shard shard) {
    return reported(shard.finishWithTimes(), shard);
  }
}
