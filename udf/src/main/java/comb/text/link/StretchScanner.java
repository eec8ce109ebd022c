package comb.text.link;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the links of one stretch from left to right, so that a URL keeps those inside it. */
final class StretchScanner {
  /** More than any rule looks behind a link's sign, or ahead of its end. */
  private static final int CONTEXT = 1024;

  private static final int LOOKAHEAD = Urls.LONGEST_READ + CONTEXT;

  private final Consumer<Link> links;
  private int position;

  /** The end of the last link. The next cannot start before it. */
  private int floor;

  StretchScanner(Consumer<Link> links) {
    this.links = links;
  }

  /** Slides a window over the stretch. All but the longest stretches fit in the first. */
  void scan(PlainTextReader reader, boolean isEnclosed) {
    // Whatever enclosed it shows as angle brackets.
    StringBuilder window = new StringBuilder(isEnclosed ? "<" : "");
    while (true) {
      while (reader.hasMore() && window.length() < 2 * LOOKAHEAD) {
        reader.read(window);
      }
      if (!reader.hasMore()) {
        scanUpTo(isEnclosed ? window + ">" : window.toString(), window.length());

        return;
      }
      scanUpTo(window.toString(), window.length() - LOOKAHEAD);
      int done = position - CONTEXT;
      window.delete(0, done);
      position -= done;
      floor = Math.max(0, floor - done);
    }
  }

  private void scanUpTo(String text, int limit) {
    while (position < limit) {
      Match match = matchAt(text);
      if (match == null) {
        position++;
        continue;
      }
      links.accept(match.link);
      position = match.end;
      floor = match.end;
    }
  }

  private @Nullable Match matchAt(String text) {
    switch (text.charAt(position)) {
      case ':':
        return Urls.aroundColon(text, floor, position);
      case 'w':
      case 'W':
        return Urls.fromWww(text, position);
      case '@':
        return Addresses.around(text, floor, position);
      default:
        return null;
    }
  }
}
