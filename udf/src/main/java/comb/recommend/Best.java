package comb.recommend;

/** The few best of some numbered things: by score, and then by the lower number. */
final class Best {
  final int[] numbers;
  final double[] scores;
  int size;

  Best(int capacity) {
    numbers = new int[capacity];
    scores = new double[capacity];
  }

  void offer(int number, double score) {
    int at = size;
    while (at > 0
        && (score > scores[at - 1] || (score == scores[at - 1] && number < numbers[at - 1]))) {
      at--;
    }
    if (at < numbers.length) {
      size = Math.min(numbers.length, size + 1);
      System.arraycopy(numbers, at, numbers, at + 1, size - at - 1);
      System.arraycopy(scores, at, scores, at + 1, size - at - 1);
      numbers[at] = number;
      scores[at] = score;
    }
  }
}
