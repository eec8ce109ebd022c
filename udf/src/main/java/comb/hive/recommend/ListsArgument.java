package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.Unpacked;
import comb.ratings.PackedItems;
import comb.recommend.Bestsellers;
import comb.recommend.ItemLists;
import comb.similarity.Measure;
import java.util.Arrays;
import org.apache.hadoop.fs.Path;

/**
 * The catalogue and the lists. Every shard is joined with the same, so a task unpacks them once.
 */
final class ListsArgument {
  private ListsArgument() {}

  static Unpacked<ItemLists> take(Arguments arguments) {
    Parameter<Bytes> catalogue = arguments.large("catalogue");
    // Not by large, which would keep the packed lists in memory beside the unpacked ones.
    Parameter<Bytes> lists = arguments.text("lists");
    Parameter<String> measure = arguments.string("measure");
    Parameter<String> folders = arguments.string("folders");
    boolean usesTimes = arguments.constantFlag("uses_times");
    return new Unpacked<>(
        Arrays.asList(catalogue, lists),
        row ->
            new ItemLists(
                new PackedItems(catalogue.in(row)),
                Reports.takeUp(lists.in(row).text()),
                Measure.LEARNED.label().equals(measure.orNull(row)),
                folders.isNull(row) ? null : bestsellers(folders.in(row)),
                usesTimes));
  }

  /** Of saved lists in these folders, one on each line. Empty unless all have them. */
  private static Bestsellers bestsellers(String folders) {
    Bestsellers all = new Bestsellers();
    for (String folder : folders.split("\n", -1)) {
      byte[] file = folder.isEmpty() ? null : Reports.left(new Path(folder, Bestsellers.FILE));
      if (file == null) {
        Reports.note(
            "these lists come without their bestsellers, so times play no part and --fill can only"
                + " guess; give --lists the table itself, not a view or a copy, and if it is old, save it again");
        return new Bestsellers();
      }
      all.add(new Bytes(file));
    }
    return all;
  }
}
