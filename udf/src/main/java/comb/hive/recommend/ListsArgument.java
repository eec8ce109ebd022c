package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.recommend.ItemLists;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.jspecify.annotations.Nullable;

/** What pack_lists made. Every shard is joined with the same value, so a task unpacks it once. */
final class ListsArgument {
  private final Parameter<Bytes> packed;
  private @Nullable ItemLists lists;

  ListsArgument(Arguments arguments) throws UDFArgumentException {
    packed = arguments.binary("lists");
  }

  ItemLists in(Object[] row) {
    if (lists == null) {
      lists = new ItemLists(packed.in(row));
    }
    return lists;
  }
}
