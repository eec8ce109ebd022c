package comb.text.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/** Collects what the finder gives. */
final class Found {
  private Found() {}

  static List<Link> links(byte[] bytes, int from, int to) {
    List<Link> links = new ArrayList<>();
    LinkFinder.find(bytes, from, to, links::add);
    return links;
  }

  static List<String> in(byte[] bytes) {
    return links(bytes, 0, bytes.length).stream().map(link -> link.text).toList();
  }

  static List<String> in(String text) {
    return in(text.getBytes(UTF_8));
  }
}
