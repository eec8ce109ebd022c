package comb.text;

import comb.common.ByteScanner;
import comb.common.Bytes;
import comb.common.Slices;
import comb.common.Workers;
import comb.text.link.Link;
import comb.text.link.LinkFinder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** How often each link occurs in a chunk of text, found on every core. */
public final class LinkCounts {
  public final Map<Link, Long> counts = new ConcurrentHashMap<>();
  private final AtomicLong lines = new AtomicLong();

  public LinkCounts(Bytes text, Workers workers) {
    List<Bytes> slices = Slices.of(text);
    workers.forEach(
        slices.size(),
        (worker, index) -> {
          Bytes slice = slices.get(index);
          LinkFinder.find(
              slice.array, slice.from, slice.to, link -> counts.merge(link, 1L, Long::sum));
          lines.addAndGet(new ByteScanner(slice.array).countLines(slice.from, slice.to));
        });
  }

  public long lines() {
    return lines.get();
  }
}
