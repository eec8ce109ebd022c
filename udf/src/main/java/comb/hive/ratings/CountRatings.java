package comb.hive.ratings;

import comb.common.Bytes;
import comb.common.Packer;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.ItemCounts;
import comb.ratings.blocks.ItemTotals;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link ItemTotals}. */
@Description(
    name = "count_ratings",
    value =
        "_FUNC_(block) - Rows of (item, ratings, events, total, recent, trend) that add up to each item's ratings in the"
            + " blocks. Events count as ratings, but have no part in the total. With times, recent sums the votes as they have faded, and trend packs all that recommending needs.")
public final class CountRatings extends TableFunction {
  private static final int MOST_HELD = 1 << 20;

  public CountRatings() {
    super(
        "item:string,ratings:bigint,events:bigint,total:decimal(28,6),recent:bigint,trend:binary");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    return new Body() {
      private ItemTotals totals = new ItemTotals();

      @Override
      public void process(Object[] row) throws HiveException {
        block.ifPresent(row, totals::add);
        if (totals.items() > MOST_HELD) {
          finish();
        }
      }

      @Override
      public void finish() throws HiveException {
        for (int item = 0; item < totals.items(); item++) {
          ItemCounts counts = totals.counts(item);
          emit(
              totals.id(item),
              counts.raters,
              totals.events(item),
              totals.sum(item),
              counts.recent,
              counts.votes == 0 ? null : counts.write(new Packer()).finish(ItemCounts.KIND));
        }
        totals = new ItemTotals();
      }
    };
  }
}
