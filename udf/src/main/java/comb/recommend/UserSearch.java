package comb.recommend;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Dictionary;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.delimited.Ids;
import comb.delimited.Role;
import comb.ratings.blocks.Ratings;
import comb.typed.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks through blocks for the users who were asked for. */
public final class UserSearch implements Mergeable {
  private final Map<String, Boolean> found = new LinkedHashMap<>();
  private boolean takesStrangers;

  /** The ids in a text that has one on each line. */
  public static List<String> ids(@Nullable String lines) {
    return lines == null
        ? Collections.emptyList()
        : Arrays.stream(lines.split("\n", -1)).map(UserSearch::id).collect(Collectors.toList());
  }

  /** By the rule for ids in files, where 7.0 is 7. */
  private static String id(String line) {
    String written = line.trim();
    return Ids.isMissing(written) ? written : Cells.id(Cells.of(written), Role.USER).text();
  }

  /** With {@code fills}, a user who is in no block is served all the same. */
  public void add(Bytes block, List<String> wanted, boolean fills) {
    takesStrangers = fills;
    Dictionary users = Ratings.of(block).users;
    for (String id : wanted) {
      found.merge(id, users.find(Cells.of(id)) >= 0, Boolean::logicalOr);
    }
  }

  /** Those who were not found, one on each line; null if all were. */
  public @Nullable String strangers() {
    List<String> strangers = new ArrayList<>(found.keySet());
    strangers.removeIf(id -> found.getOrDefault(id, false));
    if (!strangers.isEmpty() && !takesStrangers) {
      throw new CombException(
          "no rating is by the user %s; give --user an id as the ratings spell it,"
              + " or give --fill to offer the most popular items",
          CombException.quote(strangers.get(0)));
    }
    return strangers.isEmpty() ? null : String.join("\n", strangers);
  }

  @Override
  public void write(Packer out) {
    out.unsigned(takesStrangers ? 1 : 0).unsigned(found.size());
    found.forEach((id, present) -> out.string(id).unsigned(present ? 1 : 0));
  }

  @Override
  public void merge(Unpacker in) {
    takesStrangers |= in.count() == 1;
    for (int left = in.count(); left > 0; left--) {
      found.merge(in.string(), in.count() == 1, Boolean::logicalOr);
    }
  }

  @Override
  public long memory() {
    return 128L * found.size();
  }
}
