package comb.delimited;

import static comb.common.CombException.quote;
import static java.util.stream.Collectors.joining;

import comb.common.CombException;
import java.util.ArrayList;
import java.util.List;

/** Refusals of a header that offer the {@link Columns} option to paste. */
public final class HeaderAdvice {
  private static final int MOST_LISTED = 100;

  private HeaderAdvice() {}

  /** Lists what is {@code shown}, and has a blank for each role that no name is known for. */
  public static CombException unknownHeader(
      Columns columns, String file, List<String> names, List<String> shown) {
    List<Role> unknown = new ArrayList<>(columns.roles);
    unknown.removeIf(role -> columns.isOptional(role) && role != Role.RATING);
    unknown.removeIf(
        role ->
            columns.folder(role) != null
                || columns.has(role, columns.isGiven(role) ? shown : names));
    String check =
        unknown.contains(Role.TITLE) ? "--items is the catalogue" : "it is the right input";
    if (unknown.contains(Role.RATING)) {
      check =
          columns.isOptional(Role.RATING)
              ? check + "; for events the rating's NAME is -"
              : "it is not the catalogue; events without ratings need a --measure that counts";
    }
    return new CombException(
        "%s has the columns %s, but no known name for the %s; fill in %s %s (check that %s)",
        file,
        listed(shown),
        unknown.stream().map(Role::label).collect(joining(" or the ")),
        columns.option,
        unknown.stream().map(role -> role.label() + "=NAME").collect(joining(",")),
        check);
  }

  static String listed(List<String> names) {
    return names.stream().limit(MOST_LISTED).map(CombException::quote).collect(joining(", "));
  }

  public static CombException unreadRating(String source, String name) {
    return new CombException(
        "%s: the column %s could be the rating; give --columns rating=%s, or for events --columns rating=- or --columns strength=%3$s",
        source, quote(name), typed(name));
  }

  /** A header's name as it can stand in the option, in any shell. */
  public static String typed(String name) {
    return name.matches("[\\w.]+") ? name : Role.plain(name);
  }
}
