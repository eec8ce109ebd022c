package comb.recommend;

import comb.common.Bytes;
import comb.common.CodePoints;
import comb.common.Dictionary;
import comb.common.Packer;
import comb.ratings.Item;
import comb.ratings.ItemCounts;
import comb.ratings.PackedItems;
import comb.typed.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Every item with its title and its neighbours: all that recommending needs. Items are numbered in
 * the order of their ids, so no result depends on how they arrived.
 */
public final class ItemLists {
  final Item[] items;
  final Weights weights;
  final Weights companions;
  final Popularity popularity;
  final boolean usesTimes;
  private final Dictionary numbers = new Dictionary();

  /** Of lists that were just made from the inventory's ratings. */
  public ItemLists(PackedItems inventory, Bytes lists) {
    this(inventory, lists, PackedLists.areLearned(lists), null, true);
  }

  /**
   * Learned scores are weights as they stand. Others share out one vote for each list. Saved lists
   * come with their bestsellers, which then stand in for those of the inventory.
   */
  public ItemLists(
      PackedItems inventory,
      Bytes lists,
      boolean areLearned,
      @Nullable Bestsellers saved,
      boolean mayUseTimes) {
    items = allItems(inventory, lists, saved);
    Arrays.stream(items).forEach(item -> numbers.code(Cells.of(item.id)));
    boolean guesses = saved != null && saved.byId.isEmpty();
    ItemCounts[] counts = new ItemCounts[items.length];
    for (int item = 0; item < items.length; item++) {
      counts[item] = items[item].counts;
      if (guesses) {
        counts[item] = ItemCounts.untimed(counts[item].raters);
      } else if (saved != null) {
        counts[item] = saved.byId.getOrDefault(items[item].id, ItemCounts.NONE);
      }
    }
    int[][] neighbours = new int[items.length][];
    double[][] shares = new double[items.length][];
    Arrays.fill(neighbours, new int[0]);
    Arrays.fill(shares, new double[0]);
    PackedLists.forEach(
        lists,
        (id, others, scores, coRaters) -> {
          int[] listed = Arrays.stream(others).mapToInt(numbers::find).toArray();
          // Even without their bestsellers, saved lists know more of popularity than a basket.
          for (int i = 0; guesses && i < listed.length; i++) {
            counts[listed[i]] = ItemCounts.untimed(Math.max(counts[listed[i]].raters, coRaters[i]));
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
    weights = new Weights(neighbours, shares, counts, areLearned);
    popularity = new Popularity(counts, item -> items[item].isOffered, weights.slotOf);
    usesTimes = mayUseTimes && popularity.hasTimes;
    companions = CompanionLists.of(counts, items, areLearned);
  }

  /** Saved lists may have items that are neither rated nor in the catalogue. */
  private static Item[] allItems(PackedItems inventory, Bytes lists, @Nullable Bestsellers saved) {
    List<Item> all = new ArrayList<>();
    Dictionary known = new Dictionary();
    for (Item item : inventory) {
      known.code(Cells.of(item.id));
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
    if (saved != null) {
      saved.byId.keySet().forEach(id -> mention.accept(Cells.of(id)));
    }
    all.sort((left, right) -> CodePoints.compare(left.id, right.id));
    return all.toArray(new Item[0]);
  }

  /** In the order of their numbers. */
  public Bytes packItems() {
    Packer out = PackedItems.start(true);
    Arrays.stream(items).forEach(item -> item.brief(false).write(out));
    return new Bytes(out.finish(PackedItems.KIND));
  }

  /** Negative for an item that is not here. */
  int numberOf(Bytes id) {
    return numbers.find(id);
  }
}
