package comb.ratings.blocks;

import comb.common.Bytes;
import comb.ratings.RatingValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes two items' ratings back out of a block. */
public final class CoRatings {
  private CoRatings() {}

  /** For each user who rated both, the two ratings. */
  public static List<double[]> of(Bytes block, Bytes item, Bytes otherItem) {
    Ratings ratings = Ratings.of(block);
    int first = ratings.items.find(item);
    int second = ratings.items.find(otherItem);
    Map<Integer, Double> ofFirst = new HashMap<>();
    for (int i = 0; i < ratings.size; i++) {
      if (ratings.item[i] == first) {
        ofFirst.put(ratings.user[i], RatingValue.toDouble(ratings.millionths(i)));
      }
    }
    List<double[]> pairs = new ArrayList<>();
    for (int i = 0; i < ratings.size; i++) {
      Double x = ratings.item[i] == second ? ofFirst.get(ratings.user[i]) : null;
      if (x != null) {
        pairs.add(new double[] {x, RatingValue.toDouble(ratings.millionths(i))});
      }
    }
    return pairs;
  }
}
