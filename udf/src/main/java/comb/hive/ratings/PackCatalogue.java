package comb.hive.ratings;

import comb.common.Bytes;
import comb.common.Unpacker;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.ratings.Item;
import comb.ratings.ItemCounts;
import comb.ratings.PackedItems;
import comb.ratings.blocks.ItemPacker;
import comb.script.Figure;
import comb.script.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link ItemPacker}. */
@Description(
    name = "pack_catalogue",
    value =
        "_FUNC_(item, title, ratings, trend, offered, limit[, chosen]) - Aggregates all mentions of items to one"
            + " value. If limit is NULL, all are offered. chosen has titles or ids, one on each line; it"
            + " fails on one that is unknown, offering the nearest.")
public final class PackCatalogue extends AggregateFunction<ItemPacker> {
  private static final int FEW = 500;

  public PackCatalogue() {
    super("binary", ItemPacker::new);
  }

  @Override
  protected BiConsumer<ItemPacker, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> item = arguments.text("item");
    Parameter<Bytes> title = arguments.text("title");
    Parameter<Long> ratings = arguments.whole("ratings");
    Parameter<Bytes> trend = arguments.binary("trend");
    Parameter<Boolean> offered = arguments.flag("offered");
    Parameter<String> limit = arguments.string("limit");
    arguments.restAreOptional();
    Parameter<String> chosen = arguments.string("chosen");
    return (items, row) -> {
      if (items.isEmpty()) {
        items.choose(chosen.orNull(row), !limit.isNull(row));
      }
      items.add(
          item.in(row),
          title.or(row, Bytes.NONE),
          trend.isNull(row)
              ? ItemCounts.untimed(ratings.in(row))
              : ItemCounts.read(new Unpacker(trend.in(row), ItemCounts.KIND)),
          offered.or(row, false));
    };
  }

  @Override
  protected Object result(ItemPacker items) {
    byte[] packed = items.pack();
    long titled = 0;
    List<String> rated = new ArrayList<>();
    for (Item item : new PackedItems(new Bytes(packed))) {
      if (item.counts.raters > 0) {
        rated.add(item.id);
        titled += item.title.isEmpty() ? 0 : 1;
      }
    }
    Reports.count(Figure.UNTITLED, rated.size() - titled);
    Reports.count(Figure.TITLED, titled);
    if (!rated.isEmpty() && rated.size() <= FEW) {
      Reports.write(
          Reports.RATED,
          rated.stream().map(Quoting::string).collect(Collectors.joining(", ", "(", ")")));
    }
    return packed;
  }
}
