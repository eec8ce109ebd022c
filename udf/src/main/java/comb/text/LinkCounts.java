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
import java.util.regex.Pattern;

/** How often each link occurs in a chunk of text, found on every core. */
public final class LinkCounts {
  private static final Pattern CSV =
      Pattern.compile("(?is).*\\.csv(\\.(gz|bz2|xz|zst|lz4|snappy))?");

  public final Map<Link, Long> counts = new ConcurrentHashMap<>();
  private final AtomicLong lines = new AtomicLong();

  public LinkCounts(String file, Bytes text, Workers workers) {
    boolean isCsv = CSV.matcher(file).matches();
    List<Bytes> slices = Slices.of(text);
    workers.forEach(
        slices.size(),
        (worker, index) -> {
          Bytes slice = isCsv ? withTabs(slices.get(index)) : slices.get(index);
          LinkFinder.find(
              slice.array, slice.from, slice.to, link -> counts.merge(link, 1L, Long::sum));
          lines.addAndGet(new ByteScanner(slice.array).countLines(slice.from, slice.to));
        });
  }

  /** A tab in place of each comma that is outside quotes, which are counted line by line. */
  private static Bytes withTabs(Bytes rows) {
    byte[] text = rows.copy();
    boolean isQuoted = false;
    for (int at = 0; at < text.length; at++) {
      isQuoted = text[at] != '\n' && isQuoted != (text[at] == '"');
      text[at] = text[at] == ',' && !isQuoted ? (byte) '\t' : text[at];
    }
    return new Bytes(text);
  }

  public long lines() {
    return lines.get();
  }
}
