package comb.recommend;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.ArrayList;
import java.util.List;

/** One item for one user. Items go by their numbers in {@link ItemLists}. */
public final class Offer {
  private static final String KIND = "a user's offers";

  public final int item;
  public final double score;

  /** The user's own items, the weightiest first. */
  public final int[] because;

  /** Whether it owes most of its score to being liked lately. */
  public final boolean isForTrend;

  Offer(int item, double score, boolean isForTrend, int[] because) {
    this.item = item;
    this.score = score;
    this.isForTrend = isForTrend;
    this.because = because;
  }

  public static byte[] pack(List<Offer> offers) {
    Packer out = new Packer(20 * offers.size());
    for (Offer each : offers) {
      out.unsigned(each.item).real(each.score);
      out.unsigned(each.isForTrend ? 1 : 0).unsigned(each.because.length);
      for (int reason : each.because) {
        out.unsigned(reason);
      }
    }
    return out.finish(KIND);
  }

  public static List<Offer> unpack(Bytes packed) {
    List<Offer> offers = new ArrayList<>();
    for (Unpacker in = new Unpacker(packed, KIND); in.hasMore(); ) {
      Offer each = new Offer(in.count(), in.real(), in.count() == 1, new int[in.count()]);
      for (int reason = 0; reason < each.because.length; reason++) {
        each.because[reason] = in.count();
      }
      offers.add(each);
    }
    return offers;
  }
}
