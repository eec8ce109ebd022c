package comb.common;

/** Positions grouped by a small integer key, in their first order: a counting sort. */
public final class Groups {
  /** The positions, group after group. */
  public final int[] members;

  /** Group {@code g} is {@code members[starts[g], starts[g + 1])}. */
  public final int[] starts;

  /** Groups positions 0 to {@code size - 1} by {@code keys}, each less than {@code groups}. */
  public Groups(int[] keys, int size, int groups) {
    starts = new int[groups + 1];
    for (int i = 0; i < size; i++) {
      starts[keys[i] + 1]++;
    }
    for (int group = 0; group < groups; group++) {
      starts[group + 1] += starts[group];
    }
    members = new int[size];
    int[] next = starts.clone();
    for (int i = 0; i < size; i++) {
      members[next[keys[i]]++] = i;
    }
  }

  public int size(int group) {
    return starts[group + 1] - starts[group];
  }
}
