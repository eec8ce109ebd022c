package comb.similarity;

import comb.common.Bytes;
import comb.common.CodePoints;
import comb.common.CombException;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.ratings.Item;
import comb.ratings.PackedItems;
import comb.ratings.blocks.Ratings;
import comb.typed.Cells;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * All that explain says of the two items that a catalogue has chosen. The first is summed against
 * every other in one pass over the ratings, which needs no self-join.
 */
public final class PairReport implements Mergeable {
  /**
   * By their rating of the first item and then of the second, in millionths, the number of users.
   */
  public final Map<Long, Map<Long, Long>> grid = new TreeMap<>();

  public final Item[] pair = new Item[2];

  private final Map<String, PairSums> sums = new HashMap<>();
  private byte[] catalogue = Bytes.NONE.array;
  private @Nullable Criteria criteria;

  public void add(Bytes block, Bytes items, Criteria wanted) {
    start(items, wanted);
    Ratings ratings = Ratings.of(block);
    int first = ratings.items.find(Cells.of(pair[0].id));
    int second = ratings.items.find(Cells.of(pair[1].id));
    // By user, the position of their rating of the first item.
    int[] own = new int[ratings.users.size()];
    Arrays.fill(own, -1);
    for (int i = 0; i < ratings.size; i++) {
      if (ratings.item[i] == first) {
        own[ratings.user[i]] = i;
      }
    }
    long[] values = ratings.values();
    PairSums[] byCode = new PairSums[ratings.items.size()];
    Arrays.setAll(byCode, code -> sumsOf(ratings.items.key(code).text()));
    for (int i = 0; i < ratings.size; i++) {
      if (own[ratings.user[i]] >= 0) {
        long x = values[ratings.value[own[ratings.user[i]]]];
        byCode[ratings.item[i]].add(x, values[ratings.value[i]]);
        if (ratings.item[i] == second) {
          count(x, values[ratings.value[i]], 1);
        }
      }
    }
  }

  private void start(Bytes items, Criteria wanted) {
    if (criteria == null) {
      criteria = wanted;
      catalogue = items.copy();
      Set<String> names = new TreeSet<>(CodePoints::compare);
      for (Item item : new PackedItems(items)) {
        if (item.position != Item.NOT_CHOSEN) {
          names.add(item.titleOrId() + " (id " + item.id + ")");
          pair[Math.min(1, item.position)] = item;
        }
      }
      if (names.size() != 2 || Arrays.asList(pair).contains(null)) {
        throw new CombException(
            "explain needs two items, but -m found %s: give -m twice, with an id for a title that is shared",
            String.join(", ", names));
      }
    }
  }

  private PairSums sumsOf(String item) {
    return sums.computeIfAbsent(item, first -> new PairSums());
  }

  private void count(long x, long y, long users) {
    grid.computeIfAbsent(x, first -> new TreeMap<>()).merge(y, users, Long::sum);
  }

  /** Of the first item and another. The blend has NaN for a score if nobody rated both. */
  public Similarity similarity(Item other) {
    Criteria wanted = Objects.requireNonNull(criteria);
    PairSums shared = sumsOf(other.id);
    if (wanted.onlyCounts()) {
      return new Similarity(
          wanted.scoring.overlap(shared.count(), pair[0].counts.raters, other.counts.raters),
          shared.count());
    }
    return shared.count() == 0 ? new Similarity(Double.NaN, 0) : wanted.scoring.score(shared);
  }

  /** The first item's list, the best first. */
  public List<Neighbour> list() {
    Criteria wanted = Objects.requireNonNull(criteria);
    NeighbourList list = new NeighbourList(wanted);
    for (Item other : new PackedItems(new Bytes(catalogue))) {
      Similarity found = similarity(other);
      if (other.isOffered
          && other.position != 0
          && found.coRaters >= wanted.minCoRaters
          && found.score >= wanted.minScore) {
        list.addScored(new Neighbour(other.id, "", found, false));
      }
    }
    return list.bestFirst();
  }

  @Override
  public void write(Packer out) {
    if (criteria != null) {
      criteria.write(out.bytes(catalogue));
      out.unsigned(sums.size());
      sums.forEach((item, each) -> each.write(out.string(item)));
      grid.forEach((x, row) -> row.forEach((y, users) -> out.signed(x).signed(y).unsigned(users)));
    }
  }

  @Override
  public void merge(Unpacker in) {
    if (in.hasMore()) {
      start(in.bytes(), Criteria.read(in));
      for (int left = in.count(); left > 0; left--) {
        sumsOf(in.string()).merge(in);
      }
      while (in.hasMore()) {
        count(in.signed(), in.signed(), in.unsigned());
      }
    }
  }

  @Override
  public long memory() {
    return catalogue.length + 256L * sums.size();
  }
}
