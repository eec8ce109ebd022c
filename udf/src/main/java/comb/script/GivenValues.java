package comb.script;

import comb.common.CombException;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The values that a script was given. {@code NAME} holds one plain value. {@code NAME_encoded}
 * holds any number, URL-encoded and joined by commas, which no client or shell on the way can
 * misread.
 */
public final class GivenValues {
  private final Map<String, String> given;

  public GivenValues(Map<String, String> given) {
    this.given = given;
  }

  /** An empty plain value counts as none, so that a session can take one back. */
  public List<String> all(String name) {
    List<String> values = new ArrayList<>();
    if (!given.getOrDefault(name, "").isEmpty()) {
      values.add(given.get(name));
    }
    String encoded = given.get(name + "_encoded");
    for (String value : encoded == null ? new String[0] : encoded.split(",", -1)) {
      try {
        values.add(URLDecoder.decode(value, "UTF-8"));
      } catch (UnsupportedEncodingException | IllegalArgumentException e) {
        throw new CombException(
            name + "_encoded must be URL-encoded, got " + CombException.quote(value));
      }
    }
    return values;
  }

  /**
   * Goes through the values of two variables, and says of each whether it is the first one's. The
   * launcher says in FIRST_order how the two took turns.
   */
  public static void inTurns(
      Function<String, List<String>> given,
      String first,
      String second,
      BiConsumer<String, Boolean> action) {
    Deque<String> firsts = new ArrayDeque<>(given.apply(first));
    Deque<String> seconds = new ArrayDeque<>(given.apply(second));
    Deque<String> order = new ArrayDeque<>(given.apply(first + "_order"));
    while (!firsts.isEmpty() || !seconds.isEmpty()) {
      boolean isFirst = (!second.equals(order.poll()) || seconds.isEmpty()) && !firsts.isEmpty();
      action.accept((isFirst ? firsts : seconds).remove(), isFirst);
    }
  }

  public static CombException missing(String name) {
    return new CombException(
        "the variable %s is required; give it as --hivevar %1$s=..., or to comb run as %s",
        name, Domain.option(name));
  }

  public @Nullable String last(String name) {
    List<String> values = all(name);
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }
}
