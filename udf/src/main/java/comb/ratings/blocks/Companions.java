package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.Order;
import comb.common.Packer;
import comb.common.Unpacker;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.LongToDoubleFunction;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;

/**
 * The items that users have lately rated soon after others. Only a fixed number of the latest rows
 * count, so the number of pairs is bounded, however many ratings there are.
 */
public final class Companions {
  private static final int MOST_ROWS = 40_000;
  private static final double MOST_SHARE = 0.4;

  /** The most places between the two ratings of a pair. */
  private static final int REACH = 10;

  private static final int DIGEST_BYTES = 16;
  private static final String KIND = "the companions of ratings";

  private final Packer out = new Packer();
  private final LongToDoubleFunction freshness;

  Companions(LongToDoubleFunction freshness) {
    this.freshness = freshness;
  }

  /**
   * Of a row, if this share of all the rows came later. Where few of them are fresh, they stand for
   * the rest, but only in part, since they would also multiply their chance pairs.
   */
  static double freshness(double later, double all) {
    double share = Math.min(MOST_SHARE, MOST_ROWS / all);
    return Math.max(0, 1 - later / share) * Math.sqrt(MOST_SHARE / share);
  }

  /**
   * Pairs those of one user's ratings that are fresh, or have one of the {@code latest} times.
   * Those of one time all stand at the middle of their places, and half their number apart; each
   * half follows the other. The ratings start at {@code first} in their block.
   */
  void add(int first, long[] times, double[] votes, long[] latest, IntFunction<Bytes> items) {
    if (freshness.applyAsDouble(latest[0]) == 0) {
      return;
    }
    long oldest = latest[latest.length - 1];
    boolean mayBeOlder = freshness.applyAsDouble(oldest) > 0;
    int[] order =
        Order.of(
            IntStream.range(0, times.length)
                .filter(
                    i ->
                        times[i] >= oldest
                            || (mayBeOlder && freshness.applyAsDouble(times[i]) > 0)),
            Comparator.comparingLong(i -> ~times[i]));
    int[] starts = new int[order.length];
    int[] ends = new int[order.length];
    for (int at = 0, back = order.length - 1; back >= 0; at++, back--) {
      starts[at] = at > 0 && times[order[at]] == times[order[at - 1]] ? starts[at - 1] : at;
      boolean ties = at > 0 && times[order[back]] == times[order[back + 1]];
      ends[back] = ties ? ends[back + 1] : back + 1;
    }
    for (int at = 0; at < order.length; at++) {
      double fresh = freshness.applyAsDouble(times[order[at]]);
      Packer pairs = new Packer();
      for (int other = starts[at]; fresh > 0 && other < order.length; other++) {
        boolean isTie = other < ends[at];
        if (ends[other] - starts[at] + (isTie ? 0 : starts[other] - ends[at]) > 2 * REACH) {
          break;
        } else if (other != at && votes[order[at]] > 0 && votes[order[other]] > 0) {
          long weight = Math.round(Recency.FRESH * fresh / (isTie ? 2 : 1));
          pairs.bytes(key(items.apply(order[other]))).unsigned(weight);
        }
      }
      if (pairs.size() > 0) {
        synchronized (out) {
          out.unsigned(first + order[at]).bytes(pairs.finish(KIND));
        }
      }
    }
  }

  /** An id is in many pairs, so a long one goes by its digest. */
  public static Bytes key(Bytes id) {
    return id.length() < DIGEST_BYTES ? id : digest(id);
  }

  private static Bytes digest(Bytes id) {
    UUID digest = UUID.nameUUIDFromBytes(id.copy());
    ByteBuffer bytes = ByteBuffer.allocate(DIGEST_BYTES);
    bytes.putLong(digest.getMostSignificantBits()).putLong(digest.getLeastSignificantBits());
    return new Bytes(bytes.array());
  }

  byte[] pack() {
    return out.finish(KIND);
  }

  /** Hands over each rating's place in its block, and its pairs for {@link #forEachPair}. */
  static void forEach(Bytes packed, BiConsumer<Integer, byte[]> action) {
    for (Unpacker in = new Unpacker(packed, KIND); in.hasMore(); ) {
      action.accept(in.count(), in.bytes().copy());
    }
  }

  /** Hands over the {@link #key} of each item that the rating followed, and its weight. */
  public static void forEachPair(byte[] pairs, ObjLongConsumer<Bytes> action) {
    for (Unpacker in = new Unpacker(new Bytes(pairs), KIND); in.hasMore(); ) {
      action.accept(in.bytes(), in.unsigned());
    }
  }
}
