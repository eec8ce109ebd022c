package comb.recommend;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Counts one user's votes. Each of their items gives its neighbours their {@link Weights}, times
 * its vote. Each thread needs its own.
 */
final class Ballot {
  /** The total of an item that the user has. */
  static final double OWN = Double.NEGATIVE_INFINITY;

  /** Added to the highest total, so that a user's best guess counts less if it is a weak one. */
  private static final double DOUBT = 0.2;

  /** By slot. Only those that are touched differ from zero. */
  final double[] totals;

  /** The slots of the rows, and then the others that are candidates, up to {@link #size}. */
  final int[] touched;

  int size;

  private final Weights weights;
  private final double[] noRow;

  /** 1 or 0, by slot. A branch on this could not be predicted. */
  private final byte[] areTouched;

  Ballot(Weights weights) {
    this.weights = weights;
    totals = new double[weights.itemIn.length];
    noRow = new double[weights.width];
    areTouched = new byte[totals.length];
    touched = IntStream.rangeClosed(0, totals.length).toArray();
    Arrays.fill(areTouched, 0, weights.width, (byte) 1);
  }

  /** In place of the last user's. */
  void count(int[] items, double[] votes) {
    Arrays.fill(totals, 0, weights.width, 0);
    for (int i = weights.width; i < size; i++) {
      totals[touched[i]] = 0;
      areTouched[touched[i]] = 0;
    }
    size = weights.width;
    addRows(items, votes);
    for (int at = 0; at < items.length; at++) {
      int[] slots = weights.slots[items[at]];
      double[] shares = weights.shares[items[at]];
      for (int i = 0; votes[at] > 0 && i < slots.length; i++) {
        totals[touch(slots[i])] += votes[at] * shares[i];
      }
    }
    for (int item : items) {
      totals[touch(weights.slotOf[item])] = OWN;
    }
  }

  /** Makes the slot a candidate. */
  int touch(int slot) {
    touched[size] = slot;
    size += 1 - areTouched[slot];
    areTouched[slot] = 1;
    return slot;
  }

  /** What brings every total below 1. */
  double scale() {
    double highest = 0;
    for (int i = 0; i < size; i++) {
      if (totals[touched[i]] > highest) {
        highest = totals[touched[i]];
      }
    }
    return 1 / (highest + DOUBT);
  }

  /** Four at a time, which spares three of every four loads and stores of the totals. */
  private void addRows(int[] items, double[] ownVotes) {
    double[][] rows = {noRow, noRow, noRow, noRow};
    double[] votes = new double[rows.length];
    int held = 0;
    for (int own = 0; own < items.length; own++) {
      if (weights.rows[items[own]].length > 0) {
        rows[held] = weights.rows[items[own]];
        votes[held++] = ownVotes[own];
      }
      if (held == rows.length || (held > 0 && own == items.length - 1)) {
        add(totals, rows, votes);
        Arrays.fill(rows, noRow);
        held = 0;
      }
    }
  }

  private static void add(double[] totals, double[][] rows, double[] votes) {
    double[] first = rows[0];
    double[] second = rows[1];
    double[] third = rows[2];
    double[] fourth = rows[3];
    double firstVote = votes[0];
    double secondVote = votes[1];
    double thirdVote = votes[2];
    double fourthVote = votes[3];
    for (int slot = 0; slot < first.length; slot++) {
      totals[slot] +=
          firstVote * first[slot]
              + secondVote * second[slot]
              + (thirdVote * third[slot] + fourthVote * fourth[slot]);
    }
  }
}
