package comb.similarity;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;

/** Random ratings, and their scores by commons-math3. It shares no code with Comb. */
public final class Reference {
  /** By item, then by user. */
  public final Map<String, Map<String, BigDecimal>> ratings = new TreeMap<>();

  /** The measures of one pair. */
  public record Pair(double correlation, double cosine, int coRaters) {
    public double score(double weight, double shrink) {
      return (weight * correlation + (1 - weight) * cosine) * coRaters / (coRaters + shrink);
    }
  }

  /** Scales that between them take every kind of row: one lane, two lanes, and 128 bits. */
  public enum Scale {
    HALF_STARS(1, 10, "0.5"),
    AROUND_ZERO(-2, 2, "1"),
    ALL_ALIKE(3, 3, "1"),
    HUNDREDTHS(100, 500, "0.01"),
    MILLIONTHS(0, 5_000_000, "0.000001"),
    HUGE(-99_999_999_999_999L, 99_999_999_999_999L, "0.000001");

    private final long least;
    private final long most;
    private final BigDecimal step;

    Scale(long least, long most, String step) {
      this.least = least;
      this.most = most;
      this.step = new BigDecimal(step);
    }
  }

  /** The first items are rated by nearly everyone, and the last by few. */
  public Reference(Random random, Scale scale, int users, int items) {
    for (int item = 0; item < items; item++) {
      for (int user = 0; user < users; user++) {
        if (random.nextDouble() < 3.0 / (3 + item)) {
          BigDecimal value =
              scale.step.multiply(BigDecimal.valueOf(random.nextLong(scale.least, scale.most + 1)));
          ratings.computeIfAbsent("item-" + item, key -> new TreeMap<>()).put("u" + user, value);
        }
      }
    }
  }

  /** As a file, in random order. */
  public String text(Random random) {
    List<String> lines = new ArrayList<>();
    ratings.forEach(
        (item, raters) ->
            raters.forEach(
                (user, value) ->
                    lines.add(user + "\t" + item + "\t" + value.toPlainString() + "\n")));
    Collections.shuffle(lines, random);
    return String.join("", lines);
  }

  /** The item's pairs that have at least this many co-raters, by the other item. */
  public Map<String, Pair> pairs(String item, int minCoRaters) {
    Map<String, Pair> pairs = new TreeMap<>();
    ratings.forEach(
        (other, raters) -> {
          List<String> both =
              ratings.get(item).keySet().stream().filter(raters::containsKey).toList();
          if (!other.equals(item) && both.size() >= minCoRaters) {
            pairs.put(other, pair(values(item, both), values(other, both)));
          }
        });
    return pairs;
  }

  public static Pair pair(double[] x, double[] y) {
    boolean varies =
        Arrays.stream(x).distinct().count() > 1 && Arrays.stream(y).distinct().count() > 1;
    ArrayRealVector first = new ArrayRealVector(x);
    ArrayRealVector second = new ArrayRealVector(y);
    return new Pair(
        varies ? new PearsonsCorrelation().correlation(x, y) : 0,
        first.getNorm() * second.getNorm() == 0 ? 0 : first.cosine(second),
        x.length);
  }

  private double[] values(String item, List<String> users) {
    return users.stream().mapToDouble(user -> ratings.get(item).get(user).doubleValue()).toArray();
  }
}
