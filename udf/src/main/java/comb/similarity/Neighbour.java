package comb.similarity;

import comb.common.CodePoints;

/** An entry in an item's list. */
public final class Neighbour {
  public final String item;
  public final Similarity similarity;

  Neighbour(String item, Similarity similarity) {
    this.item = item;
    this.similarity = similarity;
  }

  /** Negative if {@code left} ranks first: by score, then more co-raters, then id. */
  static int compareRanks(Neighbour left, Neighbour right) {
    int order = Double.compare(right.similarity.score, left.similarity.score);
    if (order == 0) {
      order = Long.compare(right.similarity.coRaters, left.similarity.coRaters);
    }
    return order != 0 ? order : CodePoints.compare(left.item, right.item);
  }
}
