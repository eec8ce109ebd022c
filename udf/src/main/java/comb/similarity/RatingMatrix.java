package comb.similarity;

import comb.common.Workers;
import comb.ratings.blocks.Blocks;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.TileRatings;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;

/**
 * The ratings of two tiles, indexed both by item and by user.
 *
 * <p>The first tile's items are the columns, and the second's are the rows. In a tile against
 * itself each item is a row, and its columns are the items before it. Items are numbered most rated
 * first, so that the cells which are added to most lie together in the cache.
 */
final class RatingMatrix {
  /** Each part needs a count for every item. */
  private static final int MOST_PARTS = 4;

  final String[] ids;
  final Levels levels;
  final int firstRow;
  final int columns;

  /** Item {@code i} has the raters from {@code raterStarts[i]} to {@code raterStarts[i + 1]}. */
  final int[] raterStarts;

  /** For each rater: the user, the rating, and the end of the user's entries in the item's row. */
  final int[] raterUsers;

  final int[] raterValues;
  private final int[] raterEnds;

  /** Entries, the ratings in the columns, lie user after user, and within a user by item. */
  final int[] userStarts;

  private final Workers workers;

  /** The users are indexed in parts, at once. By part and item, where the part's raters start. */
  private final int[][] partStarts;

  /** Leaves out items with fewer than {@code minRaters}, which can be in no pair that is kept. */
  RatingMatrix(Blocks first, Blocks second, int minRaters, Workers workers) {
    this.workers = workers;
    TileRatings tiles = new TileRatings(first, second);
    Ratings ratings = tiles.ratings;
    int shards = tiles.shardStarts.length - 1;
    int parts = Math.max(1, Math.min(shards, Math.min(MOST_PARTS, workers.count())));
    int[] cuts = new int[parts + 1];
    Arrays.setAll(cuts, part -> tiles.shardStarts[shards * part / parts]);
    int[][] countsIn = new int[parts][ratings.items.size()];
    workers.forEach(
        parts, (worker, part) -> count(ratings.item, cuts[part], cuts[part + 1], countsIn[part]));
    int[] counts = new int[ratings.items.size()];
    for (int[] ofPart : countsIn) {
      Arrays.setAll(counts, code -> counts[code] + ofPart[code]);
    }

    int[] columnCodes = mostRatedFirst(counts, code -> !tiles.inSecond.get(code), minRaters);
    int[] rowCodes = mostRatedFirst(counts, tiles.inSecond::get, minRaters);
    columns = columnCodes.length;
    firstRow = second.isEmpty() ? 0 : columns;
    ids = new String[columns + rowCodes.length];
    partStarts = new int[parts + 1][ids.length + 1];
    raterStarts = partStarts[0];
    int[] itemOf = new int[counts.length];
    Arrays.fill(itemOf, -1);
    for (int item = 0; item < ids.length; item++) {
      int code = item < columns ? columnCodes[item] : rowCodes[item - columns];
      ids[item] = ratings.items.key(code).text();
      itemOf[code] = item;
      for (int part = 0; part < parts; part++) {
        partStarts[part + 1][item] = partStarts[part][item] + countsIn[part][code];
      }
      raterStarts[item + 1] = partStarts[parts][item];
    }

    int size = raterStarts[ids.length];
    raterUsers = new int[size];
    raterValues = new int[size];
    levels = new Levels(ratings.values());
    raterEnds = new int[size];
    userStarts = new int[tiles.users + 1];
    workers.forEach(
        parts,
        (worker, part) ->
            indexByItem(ratings, cuts[part], cuts[part + 1], itemOf, partStarts[part].clone()));
    for (int user = 1; user < userStarts.length; user++) {
      userStarts[user] += userStarts[user - 1];
    }
  }

  int raters(int item) {
    return raterStarts[item + 1] - raterStarts[item];
  }

  /** The number of columns in an item's row. */
  int width(int item) {
    return Math.min(item, columns);
  }

  /**
   * A power of two above {@link #columns}: in so long an array, a mask spares the check of bounds.
   */
  int roundedWidth() {
    return 2 * Integer.highestOneBit(columns | 1);
  }

  /** The rater's ratings in the columns of the row are the entries from here. */
  int firstEntry(int rater) {
    return userStarts[raterUsers[rater]];
  }

  /** Known once {@link #entries} has been called. */
  int endEntry(int rater) {
    return raterEnds[rater];
  }

  /** The index by user: for each rating, what {@code entry} makes of its item and rater. */
  int[] entries(IntBinaryOperator entry) {
    int[] entries = new int[raterStarts[columns]];
    int[] next = userStarts.clone();
    workers.forEach(
        partStarts.length - 1, (worker, part) -> indexByUser(part, entry, entries, next));
    return entries;
  }

  private void indexByUser(int part, IntBinaryOperator entry, int[] entries, int[] next) {
    for (int item = 0; item < ids.length; item++) {
      int end = partStarts[part + 1][item];
      for (int rater = partStarts[part][item]; rater < end; rater++) {
        raterEnds[rater] = next[raterUsers[rater]];
        // The second tile's items are never columns.
        if (item < columns) {
          entries[next[raterUsers[rater]]++] = entry.applyAsInt(item, rater);
        }
      }
    }
  }

  private static void count(int[] codes, int from, int to, int[] counts) {
    for (int i = from; i < to; i++) {
      counts[codes[i]]++;
    }
  }

  private static int[] mostRatedFirst(int[] counts, IntPredicate inTile, int minRaters) {
    long[] keys = new long[counts.length];
    int size = 0;
    for (int code = 0; code < counts.length; code++) {
      if (counts[code] >= minRaters && inTile.test(code)) {
        // Reversed bits shuffle equals, which might otherwise reach a list worst first.
        keys[size++] = (long) -counts[code] << 32 | Integer.toUnsignedLong(Integer.reverse(code));
      }
    }
    return Arrays.stream(keys, 0, size)
        .sorted()
        .mapToInt(key -> Integer.reverse((int) key))
        .toArray();
  }

  private void indexByItem(Ratings ratings, int from, int to, int[] itemOf, int[] nextRater) {
    for (int i = from; i < to; i++) {
      int item = itemOf[ratings.item[i]];
      if (item >= 0) {
        int rater = nextRater[item]++;
        raterUsers[rater] = ratings.user[i];
        raterValues[rater] = ratings.value[i];
        userStarts[ratings.user[i] + 1] += item < columns ? 1 : 0;
      }
    }
  }
}
