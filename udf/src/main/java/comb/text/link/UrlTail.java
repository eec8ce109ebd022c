package comb.text.link;

import java.util.EnumSet;
import org.nibor.autolink.LinkExtractor;
import org.nibor.autolink.LinkType;

/**
 * A URL's path, query and fragment as autolink sees them: behind a stand-in for the scheme and
 * host, and with gaps from the first {@link Separators separator} on. Autolink then balances
 * brackets and drops the sentence's punctuation.
 *
 * <p>Separators are sought only as far as autolink reads. If either searched ahead of the other, a
 * long row of links would take quadratic time.
 */
final class UrlTail implements CharSequence {
  private static final String HEAD = "a://a";
  private static final LinkExtractor AUTOLINK =
      LinkExtractor.builder().linkTypes(EnumSet.of(LinkType.URL)).build();

  private final String text;
  private final Separators separators;
  private final int offset;
  private final int length;
  private int checked;
  private int end;

  private UrlTail(String text, int start, int path, int limit) {
    this.text = text;
    this.separators = new Separators(text, start, path);
    this.offset = path - HEAD.length();
    this.length = limit - offset;
    this.checked = path;
    this.end = limit;
  }

  /** The end, at most {@code limit}, of the URL with this start and this start of its path. */
  static int end(String text, int start, int path, int limit) {
    UrlTail tail = new UrlTail(text, start, path, limit);
    return tail.offset + AUTOLINK.extractLinks(tail).iterator().next().getEndIndex();
  }

  @Override
  public char charAt(int index) {
    if (index < HEAD.length()) {
      return HEAD.charAt(index);
    }
    int position = offset + index;
    for (; checked <= position && checked < end; checked++) {
      if (separators.isAt(checked)) {
        end = checked;
      }
    }
    return position < end ? text.charAt(position) : Characters.GAP;
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public CharSequence subSequence(int from, int to) {
    return new StringBuilder().append(this, from, to);
  }

  @Override
  public String toString() {
    return subSequence(0, length).toString();
  }
}
