package comb.recommend;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import comb.common.CodePoints;
import comb.common.Dictionary;
import comb.common.Order;
import comb.ratings.Item;
import comb.ratings.PackedItems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Every item with its title and its neighbours: all that recommending needs. Items are numbered in
 * the order of their ids, so no result depends on how they arrived.
 */
public final class ItemLists {
  final Item[] items;
  final Weights weights;

  /**
   * The items that may be offered and that anyone rated, the most rated first, and equals by id.
   */
  final int[] mostRated;

  private final Dictionary numbers = new Dictionary();

  /** Learned scores are weights as they stand. Others share out one vote for each list. */
  public ItemLists(PackedItems inventory, Bytes lists, boolean areLearned) {
    items = allItems(inventory, lists);
    Arrays.stream(items).forEach(item -> numbers.code(utf8(item.id)));
    long[] raters = Arrays.stream(items).mapToLong(item -> item.raters).toArray();
    int[][] neighbours = new int[items.length][];
    double[][] shares = new double[items.length][];
    Arrays.fill(neighbours, new int[0]);
    Arrays.fill(shares, new double[0]);
    PackedLists.forEach(
        lists,
        (id, others, scores, coRaters) -> {
          int[] listed = Arrays.stream(others).mapToInt(numbers::find).toArray();
          // Saved lists know more of an item's popularity than one basket does.
          for (int i = 0; i < listed.length; i++) {
            raters[listed[i]] = Math.max(raters[listed[i]], coRaters[i]);
          }
          // Unless it is learned, a score of zero or less is no reason to recommend.
          int[] kept =
              IntStream.range(0, listed.length)
                  .filter(i -> items[listed[i]].isOffered && (areLearned || scores[i] > 0))
                  .toArray();
          double total =
              areLearned
                  ? 1
                  : Arrays.stream(kept).mapToDouble(i -> scores[i]).reduce(0, Double::sum);
          int item = numbers.find(id);
          neighbours[item] = Arrays.stream(kept).map(i -> listed[i]).toArray();
          shares[item] = Arrays.stream(kept).mapToDouble(i -> scores[i] / total).toArray();
        });
    weights = new Weights(neighbours, shares, areLearned);
    mostRated =
        Order.of(
            IntStream.range(0, items.length)
                .filter(item -> raters[item] > 0 && items[item].isOffered),
            Comparator.comparingLong(item -> -raters[item]));
  }

  /** Saved lists may have items that are neither rated nor in the catalogue. */
  private static Item[] allItems(PackedItems inventory, Bytes lists) {
    List<Item> all = new ArrayList<>();
    Dictionary known = new Dictionary();
    for (Item item : inventory) {
      known.code(utf8(item.id));
      all.add(item);
    }
    boolean isOffered = inventory.offersUnlisted();
    Consumer<Bytes> mention =
        id -> {
          if (known.code(id) == all.size()) {
            all.add(Item.unlisted(id.text(), isOffered));
          }
        };
    PackedLists.forEach(
        lists,
        (id, others, scores, coRaters) -> {
          mention.accept(id);
          Arrays.asList(others).forEach(mention);
        });
    all.sort((left, right) -> CodePoints.compare(left.id, right.id));
    return all.toArray(new Item[0]);
  }

  /** Negative for an item that is not here. */
  int numberOf(String id) {
    return numbers.find(utf8(id));
  }

  private static Bytes utf8(String id) {
    return new Bytes(id.getBytes(UTF_8));
  }
}
