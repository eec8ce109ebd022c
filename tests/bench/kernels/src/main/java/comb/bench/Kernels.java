package comb.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import comb.common.Workers;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Shard;
import comb.ratings.parsing.RatingLayouts;
import comb.ratings.parsing.RatingSplitter;
import comb.similarity.Criteria;
import comb.similarity.Scoring;
import comb.similarity.TilePair;
import comb.text.Grep;
import comb.text.LinkCounts;
import comb.text.Selection;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The inner loops, on one thread and without Hive. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class Kernels {
  private static final Workers ONE = new Workers(1);

  /**
   * 2,000 users who each rate 200 of 2,000 items: 400,000 ratings and about 40 million co-ratings.
   */
  @State(Scope.Benchmark)
  public static class SomeRatings {
    /** Whole stars take one lane, hundredths two, and millionths 128-bit sums. */
    @Param({"0", "2", "6"})
    public int decimals;

    Bytes text = Bytes.NONE;
    Bytes block = Bytes.NONE;

    @Setup
    public void make() {
      Random random = new Random(1);
      StringBuilder lines = new StringBuilder();
      for (int rating = 0; rating < 400_000; rating++) {
        BigDecimal value =
            BigDecimal.valueOf(random.nextDouble(1, 5)).setScale(decimals, RoundingMode.HALF_UP);
        lines
            .append(rating / 200)
            .append("::")
            .append(rating % 200 * 10 + random.nextInt(10))
            .append("::")
            .append(value)
            .append("::978300760\n");
      }
      text = new Bytes(lines.toString().getBytes(UTF_8));
      block = new Bytes(new Kernels().parseAndPack(this));
    }
  }

  /** 10 MB of made-up words, and 1,000 of them to look for. */
  @State(Scope.Benchmark)
  public static class SomeText {
    final Bytes text;
    final Grep grep;

    public SomeText() {
      Random random = new Random(1);
      List<String> words =
          Stream.generate(() -> Long.toString(random.nextLong(1L << 30), 36))
              .limit(50_000)
              .toList();
      StringBuilder lines = new StringBuilder();
      while (lines.length() < 10_000_000) {
        lines
            .append(words.get(random.nextInt(words.size())))
            .append(random.nextInt(10) == 0 ? '\n' : ' ');
      }
      text = new Bytes(lines.toString().getBytes(UTF_8));
      grep = new Grep(words.subList(0, 1000), false, false, false, ONE);
    }
  }

  @Benchmark
  public byte[] parseAndPack(SomeRatings ratings) {
    RatingSplitter splitter =
        new RatingSplitter(new RatingLayouts(null, null, false, false), 1, ONE);
    splitter.read("ratings", 0, new Bytes(ratings.text.array, 0, 1000), ratings.text);
    Shard shard = new Shard();
    splitter.finish().forEach(piece -> shard.add(new Bytes(piece.bytes), 0));
    return shard.finish(new Ratings(0, true)).block;
  }

  @Benchmark
  public Object scorePairs(SomeRatings ratings) {
    TilePair pair = new TilePair(ONE);
    pair.add(ratings.block, ratings.block, new Criteria(new Scoring(0.5, 0), 15, 0.4, 8));
    return pair.neighbours();
  }

  @Benchmark
  public long countLines(SomeText some) {
    return some.grep.count(some.text, Selection.EACH, some.grep.newCounts());
  }

  @Benchmark
  public Object findLinks(SomeText some) {
    return new LinkCounts("text", some.text, ONE);
  }
}
