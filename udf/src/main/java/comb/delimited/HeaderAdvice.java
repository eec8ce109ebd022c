package comb.delimited;

import static comb.common.CombException.quote;

import comb.common.CombException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Refusals of a header that offer the {@link Columns} option to paste. */
public final class HeaderAdvice {
  private HeaderAdvice() {}

  /** Shows the names, and an option with a blank for each role that none of them is known for. */
  public static CombException unknownHeader(Columns columns, String file, List<String> names) {
    List<Role> unknown = new ArrayList<>(columns.roles);
    unknown.removeIf(role -> role == Role.TIME || !columns.best(role, names).isEmpty());
    String check =
        unknown.contains(Role.TITLE)
            ? "check that --items is the catalogue"
            : "check that it is the right file";
    if (unknown.contains(Role.RATING)) {
      check =
          columns.isOptional(Role.RATING)
              ? "for events the rating's NAME is -"
              : "check that it is not the catalogue; events without ratings need a --measure that counts";
    }
    return new CombException(
        String.format(
            "%s has the columns %s, but no known name for the %s; fill in %s %s (%s)",
            file,
            names.stream().limit(30).map(CombException::quote).collect(Collectors.joining(", ")),
            unknown.stream().map(Role::label).collect(Collectors.joining(" or the ")),
            columns.option,
            unknown.stream().map(role -> role.label() + "=NAME").collect(Collectors.joining(",")),
            check));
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
}
