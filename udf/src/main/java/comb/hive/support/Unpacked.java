package comb.hive.support;

import comb.common.Bytes;
import comb.common.Packer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is made of packed values that row after row repeats, so that a task works it out once. */
public final class Unpacked<T> {
  private final List<Parameter<Bytes>> sources;
  private final Function<Object[], T> reader;
  private List<String> last = Collections.emptyList();
  private @Nullable T value;

  public Unpacked(List<Parameter<Bytes>> sources, Function<Object[], T> reader) {
    this.sources = sources;
    this.reader = reader;
  }

  public T in(Object[] row) {
    List<String> marks = new ArrayList<>();
    sources.forEach(source -> marks.add(Packer.fingerprint(source.or(row, Bytes.NONE))));
    if (value == null || !marks.equals(last)) {
      value = reader.apply(row);
      last = marks;
    }
    return value;
  }
}
