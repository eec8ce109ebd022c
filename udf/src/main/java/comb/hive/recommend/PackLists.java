package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.recommend.ItemLists;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link ItemLists.Writer}. */
@Description(
    name = "pack_lists",
    value =
        "_FUNC_(item, title, ratings, similar_items, scores) - Packs the lists of many items into each row.")
public final class PackLists extends TableFunction {
  public PackLists() {
    super("pack:binary");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> item = arguments.text("item");
    Parameter<Bytes> title = arguments.text("title");
    Parameter<Long> ratings = arguments.whole("ratings");
    Parameter<List<Bytes>> others = arguments.texts("similar_items");
    Parameter<List<Double>> scores = arguments.numbers("scores");
    ItemLists.Writer lists = new ItemLists.Writer();
    return new Body() {
      @Override
      public void process(Object[] row) throws HiveException {
        lists.add(item.in(row), title.in(row), ratings.in(row), others.in(row), scores.in(row));
        if (lists.isFull()) {
          finish();
        }
      }

      @Override
      public void finish() throws HiveException {
        emit((Object) lists.take());
      }
    };
  }
}
