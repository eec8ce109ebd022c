package comb.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DictionaryTest {
  @Test
  void numbersKeysAsAMapWould() {
    Random random = new Random(2);
    Dictionary dictionary = new Dictionary();
    Map<String, Integer> expected = new HashMap<>();
    for (int i = 0; i < 100_000; i++) {
      // Few different bytes, and lengths around that of an exact fingerprint.
      byte[] key = new byte[random.nextInt(11)];
      for (int at = 0; at < key.length; at++) {
        key[at] = (byte) (random.nextInt(3) - 1);
      }
      int code = dictionary.code(new Bytes(key));
      assertThat(code)
          .isEqualTo(expected.computeIfAbsent(Arrays.toString(key), text -> expected.size()));
      assertThat(dictionary.key(code).copy()).isEqualTo(key);
    }
  }
}
