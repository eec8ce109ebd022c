package comb.hive.recommend;

import comb.common.Bytes;
import comb.ratings.Item;
import comb.ratings.PackedItems;
import comb.recommend.Offer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.Text;

/**
 * The ids and titles of items by their numbers, encoded once for the millions of rows that have
 * them.
 */
final class ItemNames {
  final List<Text> ids = new ArrayList<>();
  final List<Text> titles = new ArrayList<>();

  /** Of {@link ItemLists#packItems}. */
  ItemNames(Bytes packed) {
    for (Item item : new PackedItems(packed)) {
      Text id = new Text(item.id);
      ids.add(id);
      titles.add(item.title.isEmpty() ? id : new Text(item.title));
    }
  }

  static List<Text> reasons(Offer offer, List<Text> names) {
    List<Text> reasons = new ArrayList<>(offer.because.length + 1);
    for (int item : offer.because) {
      reasons.add(names.get(item));
    }
    return reasons;
  }

  /** With the columns of recommend_block. */
  List<List<Object>> rows(String user, List<Offer> offers) {
    Text id = new Text(user);
    List<List<Object>> rows = new ArrayList<>();
    for (Offer each : offers) {
      rows.add(
          Arrays.asList(id, rows.size() + 1, ids.get(each.item), each.score, reasons(each, ids)));
    }
    return rows;
  }
}
