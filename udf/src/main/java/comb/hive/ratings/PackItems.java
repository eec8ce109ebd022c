package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.ratings.blocks.ItemPacker;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link ItemPacker}. */
@Description(
    name = "pack_items",
    value =
        "_FUNC_(block) - Aggregates all the blocks to a catalogue, which says how popular each item is.")
public final class PackItems extends AggregateFunction<ItemPacker> {
  public PackItems() {
    super("binary", ItemPacker::new);
  }

  @Override
  protected BiConsumer<ItemPacker, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    return (items, row) -> block.ifPresent(row, items::add);
  }

  @Override
  protected Object result(ItemPacker items) {
    return items.pack();
  }
}
