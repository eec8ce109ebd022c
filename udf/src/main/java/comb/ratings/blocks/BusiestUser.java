package comb.ratings.blocks;

import comb.common.CombException;
import comb.common.Dictionary;
import comb.common.Groups;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The user with the most rows, who may be a bot. Tasks pass theirs on as a note. */
public final class BusiestUser implements Comparable<BusiestUser> {
  private static final String START = "the most rows for one user are ";
  private static final String MIDDLE = ", for ";

  private final long rows;
  private final String quotedId;

  private BusiestUser(long rows, String quotedId) {
    this.rows = rows;
    this.quotedId = quotedId;
  }

  static @Nullable BusiestUser among(Dictionary users, Groups byUser) {
    int most = IntStream.range(0, users.size()).map(byUser::size).max().orElse(0);
    return IntStream.range(0, users.size())
        .filter(user -> byUser.size(user) == most)
        .mapToObj(user -> new BusiestUser(most, CombException.quote(users.key(user).text())))
        .max(Comparator.naturalOrder())
        .orElse(null);
  }

  /** Leaves, of the notes that are about a busiest user, only the one about the busiest of all. */
  public static List<String> settle(List<String> notes) {
    List<String> kept = new ArrayList<>(notes);
    kept.removeIf(note -> note.startsWith(START));
    notes.stream()
        .filter(note -> note.startsWith(START))
        .map(note -> note.substring(START.length()).split(MIDDLE, 2))
        .map(parts -> new BusiestUser(Long.parseLong(parts[0].replace(",", "")), parts[1]))
        .max(Comparator.naturalOrder())
        .ifPresent(busiest -> kept.add(busiest.note()));
    return kept;
  }

  public String note() {
    return String.format(Locale.ROOT, "%s%,d%s%s", START, rows, MIDDLE, quotedId);
  }

  @Override
  public int compareTo(BusiestUser other) {
    return rows != other.rows ? Long.compare(rows, other.rows) : other.quotedId.compareTo(quotedId);
  }
}
