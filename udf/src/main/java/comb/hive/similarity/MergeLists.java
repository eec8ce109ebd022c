package comb.hive.similarity;

import comb.similarity.NeighbourList;
import org.apache.hadoop.hive.ql.exec.Description;

/** One packed value costs Hive far less than an array of structs. */
@Description(
    name = "merge_lists",
    value = "_FUNC_(list) - As merge_neighbours, but the list stays packed, for pack_lists.")
public final class MergeLists extends MergeNeighbours {
  public MergeLists() {
    super("binary");
  }

  @Override
  protected Object result(NeighbourList list) {
    return list.pack();
  }
}
