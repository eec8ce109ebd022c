package comb.text.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.ByteScanner;
import comb.common.Order;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Skips the text that cannot hold a search's only key, by looking for its two rarest bytes. That is
 * several times as fast as the automaton.
 */
final class Sieve {
  /** The commonest bytes of text and logs first. A wrong guess costs only time. */
  private static final String COMMON = " et0a1o2in.sr-hl:d/cu,mfwgypb";

  /** Beyond ASCII, cases differ in more than a bit. So do K and S, with their Kelvin and long s. */
  private static final String OTHERWISE_CASED = "[^\\p{ASCII}]|[KkSs]";

  private static final int CASE_BIT = 0x20;

  /** So that a long key that nearly matches everywhere cannot make the search quadratic. */
  private static final int LONGEST = 16;

  /** Bytes that every match holds, but for the bits that are {@link #ignored}. */
  private final byte[] part;

  private final int ignored;
  private final int first;
  private final int second;

  /** Whether what it finds is surely the key. Otherwise the automaton must decide. */
  final boolean proves;

  private Sieve(byte[] whole, Spelling spelling) {
    part = Arrays.copyOf(whole, Math.min(LONGEST, whole.length));
    ignored = spelling.ignoreCase ? CASE_BIT : 0;
    // A CR may turn out to be part of the line's end.
    proves = spelling.isVerbatim() && whole.length <= LONGEST && part[part.length - 1] != '\r';
    int[] rarest =
        Order.of(
            IntStream.range(0, part.length),
            Comparator.comparingInt(at -> -rarity(part[at] & 0xFF | ignored)));
    int runnerUp = rarest[Math.min(1, rarest.length - 1)];
    first = Math.min(rarest[0], runnerUp);
    second = Math.max(rarest[0], runnerUp);
  }

  /** Null if these keys cannot be sifted for. */
  static @Nullable Sieve of(List<String> keys, Spelling spelling) {
    if (keys.size() != 1) {
      return null;
    }
    String[] parts =
        spelling.ignoreCase ? keys.get(0).split(OTHERWISE_CASED) : new String[] {keys.get(0)};
    String longest = Arrays.stream(parts).max(Comparator.comparingInt(String::length)).orElse("");
    return longest.isEmpty() ? null : new Sieve(longest.getBytes(UTF_8), spelling);
  }

  /**
   * An offset in the first line of {@code text[from, to)} that may hold the key, or else {@code
   * to}.
   */
  int find(ByteScanner text, int from, int to) {
    int end = to - part.length + first + 1;
    for (int at = from + first; at < end; at++) {
      at = text.findPair(at, end, part[first] & 0xFF, second - first, part[second] & 0xFF, ignored);
      if (at < end && isAt(text.array, at - first)) {
        return at;
      }
    }
    return to;
  }

  private boolean isAt(byte[] text, int start) {
    for (int i = 0; i < part.length; i++) {
      if (((text[start + i] ^ part[i]) & ~ignored) != 0) {
        return false;
      }
    }
    return true;
  }

  private static int rarity(int value) {
    // The letters of one alphabet share their first byte in UTF-8.
    return value >= 0xC0 ? 0 : Math.floorMod(COMMON.indexOf(value), COMMON.length() + 1);
  }
}
