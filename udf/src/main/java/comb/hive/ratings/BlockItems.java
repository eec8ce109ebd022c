package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.ItemTotals;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link ItemTotals}. */
@Description(
    name = "block_items",
    value =
        "_FUNC_(block) - A row of (item, ratings, total, repeats) for each item of a block. The"
            + " first row carries the repeats that the whole block dropped.")
public final class BlockItems extends TableFunction {
  public BlockItems() {
    super("item:string,ratings:bigint,total:decimal(28,6),repeats:bigint");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> block = arguments.binary("block");
    return row -> {
      ItemTotals totals = new ItemTotals(block.in(row));
      for (int item = 0; item < totals.items(); item++) {
        emit(
            totals.id(item),
            totals.count(item),
            totals.sum(item),
            item == 0 ? totals.repeats() : 0L);
      }
    };
  }
}
