package comb.recommend;

/** The few best of some numbered things: by score, and then by the lower number. */
final class Best {
  /**
   * Sums that are equal on paper differ in their last bits, by the order of their terms. Scores
   * that are this close, as a share of their size, count as equal.
   */
  private static final double ROUNDING = 1e-12;

  final int[] numbers;
  final double[] scores;
  int size;

  /** Most offers fall clearly short of this. */
  private double bar;

  Best(int capacity) {
    numbers = new int[capacity];
    scores = new double[capacity];
  }

  /** Gives a score that a later offer must beat. */
  double offerIfPositive(int number, double score) {
    if (score > bar) {
      offer(number, score);
      bar = size < numbers.length ? 0 : scores[size - 1] * (1 - 2 * ROUNDING);
    }
    return bar;
  }

  private void offer(int number, double score) {
    int at = size;
    for (; at > 0; at--) {
      boolean isTie = Math.abs(score - scores[at - 1]) <= ROUNDING * Math.abs(score);
      // Equal scores also print alike.
      score = isTie ? scores[at - 1] : score;
      if (isTie ? number > numbers[at - 1] : score < scores[at - 1]) {
        break;
      } else if (at < numbers.length) {
        numbers[at] = numbers[at - 1];
        scores[at] = scores[at - 1];
      }
    }
    if (at < numbers.length) {
      size = Math.min(numbers.length, size + 1);
      numbers[at] = number;
      scores[at] = score;
    }
  }
}
