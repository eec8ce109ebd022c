package comb.text.link;

/** A link, and the end of the text that it has used up. */
final class Match {
  final Link link;
  final int end;

  Match(Link link, int end) {
    this.link = link;
    this.end = end;
  }
}
