package comb.ratings.blocks;

import comb.common.CombException;
import comb.common.Dictionary;
import comb.common.Groups;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The user with the most rows, who may be a bot. */
public final class BusiestUser {
  public final int rows;
  private final String quotedId;

  private BusiestUser(int rows, String quotedId) {
    this.rows = rows;
    this.quotedId = quotedId;
  }

  static @Nullable BusiestUser among(Dictionary users, Groups byUser) {
    int most = IntStream.range(0, users.size()).map(byUser::size).max().orElse(0);
    return IntStream.range(0, users.size())
        .filter(user -> byUser.size(user) == most)
        .mapToObj(user -> CombException.quote(users.key(user).text()))
        .min(Comparator.naturalOrder())
        .map(id -> new BusiestUser(most, id))
        .orElse(null);
  }

  public String note() {
    return String.format(Locale.ROOT, "the most rows for one user are %,d, for %s", rows, quotedId);
  }
}
