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
    // Run by run: ratings often come user by user, and a counter in memory is slow to add to twice.
    for (int from = 0, to; from < size; from = to) {
      to = runEnd(keys, from, size);
      starts[keys[from] + 1] += to - from;
    }
    for (int group = 0; group < groups; group++) {
      starts[group + 1] += starts[group];
    }
    members = new int[size];
    int[] next = starts.clone();
    for (int from = 0; from < size; ) {
      int key = keys[from];
      int at = next[key];
      do {
        members[at++] = from++;
      } while (from < size && keys[from] == key);
      next[key] = at;
    }
  }

  /** Where the run of equal keys that starts at {@code from} ends. */
  public static int runEnd(int[] keys, int from, int size) {
    int to = from + 1;
    while (to < size && keys[to] == keys[from]) {
      to++;
    }
    return to;
  }

  public int size(int group) {
    return starts[group + 1] - starts[group];
  }
}
