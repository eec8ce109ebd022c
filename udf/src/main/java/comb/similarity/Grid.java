package comb.similarity;

import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts two items' co-raters by the two ratings that they gave. */
public final class Grid implements Mergeable {
  private final Map<Double, Map<Double, Long>> users = new TreeMap<>();
  private long cells;

  public void add(double x, double y, long count) {
    Map<Double, Long> row = users.computeIfAbsent(x, key -> new TreeMap<>());
    cells += row.merge(y, count, Long::sum) == count ? 1 : 0;
  }

  /** Each is the two ratings and their users, in order. */
  public List<List<Number>> cells() {
    List<List<Number>> all = new ArrayList<>();
    users.forEach((x, row) -> row.forEach((y, count) -> all.add(Arrays.asList(x, y, count))));
    return all;
  }

  @Override
  public void write(Packer out) {
    out.unsigned(cells);
    users.forEach((x, row) -> row.forEach((y, count) -> out.real(x).real(y).unsigned(count)));
  }

  @Override
  public void merge(Unpacker in) {
    for (int left = in.count(); left > 0; left--) {
      add(in.real(), in.real(), in.unsigned());
    }
  }

  @Override
  public long memory() {
    return 128 * cells;
  }
}
