package comb.similarity;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.common.Workers;
import comb.ratings.Item;
import comb.ratings.PackedItems;
import comb.ratings.blocks.Block;
import comb.ratings.blocks.Blocks;
import comb.ratings.blocks.Tiles;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Scores every item of one tile against every item of another, or of the same tile. */
public final class TilePair implements Mergeable {
  /** Items in one step of a thread. */
  private static final int BAND = 8;

  /** Raters for each item, from which on two items share many of them. */
  private static final int DENSE = 50;

  private final Blocks first = new Blocks();
  private final Blocks second = new Blocks();
  private final Blocks inventories = new Blocks();
  private final Products products = new Products();
  private final Workers workers;
  private @Nullable Criteria criteria;

  public TilePair(Workers workers) {
    this.workers = workers;
  }

  /** Adds what {@link Tiles} cut for the two tiles under one shard. */
  public void add(Bytes block, Bytes otherBlock, Criteria wanted) {
    criteria = wanted.after(criteria);
    // Two tiles share no item, so equal blocks are one tile's, or else both are empty.
    boolean areTwo = !block.holds(otherBlock);
    if (Tiles.isInventory(block)) {
      inventories.add(block);
      if (areTwo) {
        inventories.add(otherBlock);
      }
    } else if (Tiles.isVotes(block)) {
      products.add(Tiles.content(block), workers);
    } else if (areTwo) {
      first.add(block);
      second.add(otherBlock);
    } else if (new Block(block).size() > 0) {
      first.add(block);
    }
  }

  /** For the items of both tiles, their best neighbours in the other. */
  public Map<String, NeighbourList> neighbours() {
    if (criteria == null || (first.isEmpty() && products.ids.isEmpty())) {
      return Collections.emptyMap();
    }
    if (criteria.learns() && inventories.isEmpty()) {
      throw new CombException(
          "tile_neighbours: the measure learned needs all the items at once; give cut_tiles the catalogue of pack_items, as own_recommendations.hql does");
    }
    Map<String, Item> items = new HashMap<>();
    inventories.forEach(
        part -> new PackedItems(Tiles.content(part)).forEach(item -> items.put(item.id, item)));
    Function<String, Item> known = id -> items.getOrDefault(id, Item.unlisted(id, true));
    return first.isEmpty()
        ? LinearModel.lists(products, known, criteria, workers)
        : scored(known, criteria);
  }

  private Map<String, NeighbourList> scored(Function<String, Item> known, Criteria wanted) {
    RatingMatrix matrix = new RatingMatrix(first, second, wanted.minCoRaters, workers);
    Ranking ranking =
        new Ranking(wanted, Arrays.stream(matrix.ids).map(known).toArray(Item[]::new));
    Supplier<Row> newRow = Row.fastestFor(matrix, ranking);
    int bands = (matrix.ids.length - matrix.firstRow + BAND - 1) / BAND;
    // A list takes fewest offers if its best come early. Rarely rated items have the most extreme
    // scores, except by the measures that count where ratings are dense.
    boolean mostRatedFirst =
        wanted.onlyCounts() && matrix.raterValues.length / DENSE > matrix.ids.length;
    Row[] rows = new Row[workers.count()];
    workers.forEach(
        bands,
        (worker, band) -> {
          if (rows[worker] == null) {
            rows[worker] = newRow.get();
          }
          int place = mostRatedFirst ? bands - 1 - band : band;
          int last = matrix.ids.length - 1 - place * BAND;
          for (int item = last; item > last - BAND && item >= matrix.firstRow; item--) {
            rows[worker].offerPairsOf(item);
          }
        });
    return ranking.lists(workers);
  }

  @Override
  public void write(Packer out) {
    out.unsigned(criteria == null ? 0 : 1);
    if (criteria != null) {
      criteria.write(out);
      parts().forEach(part -> part.write(out));
    }
  }

  @Override
  public void merge(Unpacker in) {
    if (in.count() == 1) {
      criteria = Criteria.read(in).after(criteria);
      parts().forEach(part -> part.merge(in));
    }
  }

  @Override
  public long memory() {
    return parts().stream().mapToLong(Mergeable::memory).sum();
  }

  private List<Mergeable> parts() {
    return Arrays.asList(first, second, inventories, products);
  }
}
