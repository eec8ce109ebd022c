package comb.recommend;

import comb.common.Order;
import comb.ratings.ItemCounts;
import comb.ratings.blocks.Tiles;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * What each item's vote gives its neighbours. Learned lists are long and name the most rated items,
 * so those get the first slots, where a list is a plain row that the processor adds in vectors.
 */
final class Weights {
  /** A row is worth its memory if one in so many of its cells is filled. */
  private static final int SPARSEST_ROW = 8;

  /** Shared, so that it stays in the processor's cache. */
  private static final double[] NO_ROW = new double[0];

  /** The slots that rows cover. */
  final int width;

  final int[] slotOf;
  final int[] itemIn;

  /** By item: its row, which may be empty, and the slots and shares that are not in it. */
  final double[][] rows;

  final int[][] slots;
  final double[][] shares;

  /**
   * Takes over the arrays, which are by item. The slots decide the order of adding, so they do not
   * depend on which lists are here.
   */
  Weights(int[][] neighbours, double[][] shares, ItemCounts[] counts, boolean areLong) {
    width = areLong ? Math.min(Tiles.MODELLED, neighbours.length) : 0;
    itemIn =
        Order.of(
            IntStream.range(0, counts.length),
            Comparator.comparingLong(item -> -counts[item].raters));
    slotOf = new int[itemIn.length];
    for (int slot = 0; slot < itemIn.length; slot++) {
      slotOf[itemIn[slot]] = slot;
    }
    slots = neighbours;
    this.shares = shares;
    rows = new double[neighbours.length][];
    Arrays.setAll(rows, this::takeRow);
  }

  /**
   * Adds to {@code given} what the item gives the {@code wanted} slots, each times its factor.
   * {@code places} has each of those slots' index plus one.
   */
  void give(int item, double vote, int[] wanted, int[] places, double[] factors, double[] given) {
    double[] row = rows[item];
    boolean areAllInRow = row.length > 0;
    for (int place = 0; row.length > 0 && place < wanted.length; place++) {
      given[place] += wanted[place] < row.length ? vote * row[wanted[place]] * factors[place] : 0;
      areAllInRow &= wanted[place] < row.length;
    }
    for (int i = 0; !areAllInRow && i < slots[item].length; i++) {
      int place = places[slots[item][i]] - 1;
      if (place >= 0) {
        given[place] += vote * shares[item][i] * factors[place];
      }
    }
  }

  private double[] takeRow(int item) {
    int[] list = slots[item];
    double[] row = list.length > width / SPARSEST_ROW ? new double[width] : NO_ROW;
    int left = 0;
    for (int i = 0; i < list.length; i++) {
      int slot = slotOf[list[i]];
      if (slot < row.length) {
        row[slot] = shares[item][i];
      } else {
        list[left] = slot;
        shares[item][left++] = shares[item][i];
      }
    }
    slots[item] = Arrays.copyOf(list, left);
    shares[item] = Arrays.copyOf(shares[item], left);
    return row;
  }
}
