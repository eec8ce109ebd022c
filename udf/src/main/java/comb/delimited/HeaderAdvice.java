package comb.delimited;

import static comb.common.CombException.quote;
import static comb.delimited.Columns.ABSENT;

import comb.common.CombException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Refusals of a header that offer the {@link Columns} option to paste. */
public final class HeaderAdvice {
  private HeaderAdvice() {}

  /**
   * Shows the names, and an option to paste. A role whose name is unknown gets the first free
   * column that {@code suits} it.
   */
  public static CombException unknownHeader(
      Columns columns, String file, List<String> names, BiPredicate<Role, Integer> suits) {
    Set<Integer> taken = new HashSet<>();
    columns.roles.forEach(role -> taken.addAll(columns.best(role, names)));
    StringJoiner paste = new StringJoiner(",");
    StringJoiner unknown = new StringJoiner(" or the ");
    for (Role role : columns.roles) {
      int column =
          role == Role.TIME
              ? ABSENT
              : columns.best(role, names).stream().findFirst().orElse(ABSENT);
      if (column == ABSENT && role != Role.TIME) {
        column =
            IntStream.range(0, names.size())
                .filter(
                    each ->
                        !taken.contains(each)
                            && !Role.plain(names.get(each)).isEmpty()
                            && suits.test(role, each))
                .findFirst()
                .orElse(ABSENT);
        taken.add(column);
        if (column != ABSENT || !columns.isOptional(role)) {
          unknown.add(role.label());
        }
      }
      if (column != ABSENT) {
        paste.add(role.label() + "=" + typed(names.get(column)));
      } else if (!columns.isOptional(role)) {
        return new CombException(
            String.format(
                "%s has the columns %s, and none of them can be the %s; %s",
                file,
                shown(names),
                role.label(),
                role == Role.RATING
                    ? "check that it is not the catalogue; events without ratings need a --measure that counts"
                    : "check that "
                        + (role == Role.TITLE
                            ? "--items is the catalogue"
                            : "it is the right file")));
      }
    }
    return new CombException(
        String.format(
            "%s has the columns %s, but no known name for the %s; check this guess, and give it: %s %s",
            file, shown(names), unknown, columns.option, paste));
  }

  public static CombException unreadRating(String source, String name) {
    return new CombException(
        String.format(
            "%s: the column %s could be the rating; give --columns rating=%s, or for events --columns rating=- or --columns strength=%3$s",
            source, quote(name), typed(name)));
  }

  /** A header's name as it can stand in the option, in any shell. */
  public static String typed(String name) {
    return name.matches("\\w+") ? name : Role.plain(name);
  }

  private static String shown(List<String> names) {
    return names.stream().limit(30).map(CombException::quote).collect(Collectors.joining(", "));
  }
}
