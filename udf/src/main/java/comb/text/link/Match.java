package comb.text.link;

import org.jspecify.annotations.Nullable;

/** Text that is used up, and the link that it gave, unless that was too long to keep. */
final class Match {
  final @Nullable Link link;
  final int end;

  Match(@Nullable Link link, int end) {
    this.link = link;
    this.end = end;
  }
}
