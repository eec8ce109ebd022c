package comb.ratings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.common.Bytes;
import comb.common.CombException;
import comb.ratings.blocks.Block;
import comb.ratings.blocks.BlockWriter;
import comb.ratings.blocks.Piece;
import comb.ratings.blocks.Ratings;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BlockTest {
  private final Random random = new Random(5);

  @Test
  void anyRatingsComeBackAsTheyWent() {
    for (int round = 0; round < 200; round++) {
      Ratings written = randomRatings();
      Ratings read = new Ratings(0, true);
      new Block(new Bytes(write(written))).readInto(read);
      assertThat(describe(read)).isEqualTo(describe(written));
    }
  }

  @Test
  void damagedBytesAreRefused() {
    for (int round = 0; round < 500; round++) {
      byte[] block = write(randomRatings());
      byte[] damaged = round % 2 == 0 ? Arrays.copyOf(block, random.nextInt(block.length)) : block;
      if (damaged == block) {
        damaged[random.nextInt(block.length)] ^= (byte) (1 + random.nextInt(255));
      }
      assertThatThrownBy(() -> new Block(new Bytes(damaged)))
          .hasMessageContaining("is not a block of ratings");
    }
    assertThatThrownBy(() -> new Block(new Bytes(Piece.of(List.of()).bytes)))
        .isInstanceOf(CombException.class);
  }

  private Ratings randomRatings() {
    Ratings ratings = new Ratings(0, true);
    for (int left = random.nextInt(400); left > 0; left--) {
      long value =
          random.nextBoolean()
              ? 500_000L * random.nextInt(-3, 11)
              : random.nextLong() >> random.nextInt(17, 64);
      ratings.add(
          ratings.users.code(id()),
          ratings.items.code(id()),
          value,
          random.nextLong() >> random.nextInt(64));
    }
    return ratings;
  }

  private Bytes id() {
    byte[] id = new byte[1 + random.nextInt(12)];
    Arrays.fill(id, (byte) random.nextInt(-10, 10));
    return new Bytes(id);
  }

  private static byte[] write(Ratings ratings) {
    return new BlockWriter(ratings)
        .write(IntStream.range(0, ratings.size).toArray(), 0, ratings.size, true);
  }

  private static List<List<Object>> describe(Ratings ratings) {
    return IntStream.range(0, ratings.size)
        .mapToObj(
            i ->
                List.<Object>of(
                    ratings.users.key(ratings.user[i]).text(),
                    ratings.items.key(ratings.item[i]).text(),
                    ratings.millionths(i),
                    ratings.times()[i]))
        .toList();
  }
}
