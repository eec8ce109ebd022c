package comb.hive.source;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.HeaderAdvice;
import comb.delimited.Role;
import comb.script.Quoting;
import comb.script.TableName;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The query that gives a table's rows under the column names that the scripts use. */
final class RowQuery {
  private static final String NUMBERS = "(tiny|small|big)?int|float|double|decimal.*";
  private static final String NUMBERS_AND_STRINGS = NUMBERS + "|string|(var)?char.*";

  private RowQuery() {}

  /** A role that is optional and has no column is NULL. {@code filter} is the user's condition. */
  static String of(UserRows rows, Columns columns, @Nullable String filter) {
    String table = rows.label;
    Map<String, String> types = rows.types;
    Map<String, String> nulls = rows.nulls;
    List<String> names = rows.names();
    StringJoiner query = new StringJoiner(", ");
    for (Role role : columns.roles) {
      int column = columns.inTable(role, names, table);
      String value = "NULL";
      boolean isReady = false;
      if (column != Columns.ABSENT) {
        String name = names.get(column);
        String type = String.valueOf(types.get(name));
        if (!type.matches(typesFor(role))) {
          throw new CombException(
              String.format(
                  "%s: the column %s cannot be the %s, as its type is %s; name another with %s, or convert it in a view",
                  table, name, role.label(), type, columns.option));
        }
        value =
            nulls.containsKey(name)
                ? "nullif(" + TableName.quote(name) + ", " + Quoting.string(nulls.get(name)) + ")"
                : TableName.quote(name);
        // read_ratings writes such an id out faster than CAST does.
        isReady = type.matches("int|bigint") && (role == Role.USER || role == Role.ITEM);
        if (type.matches("float|double")
            && EnumSet.of(Role.USER, Role.ITEM, Role.LISTED_ITEM).contains(role)) {
          // The number 7.0 is the id 7, and NaN is missing.
          value =
              String.format(
                  "nullif(if(%1$s = floor(%1$s), CAST(floor(%1$s) AS STRING), CAST(%1$s AS STRING)), 'NaN')",
                  value);
        }
      } else if (role == Role.RATING && !columns.settleEvents()) {
        refuseUnreadRatings(table, types, columns);
      }
      query.add(
          (isReady ? value : converted(value, role, table))
              + " AS "
              + TableName.quote(role.label()));
    }
    return rows.select(query.toString(), filter);
  }

  /** How the rows are read, for the account. */
  static String reading(UserRows rows, Columns columns) {
    return columns.reading(places(rows.label, rows.names(), columns), rows.names());
  }

  private static int[] places(String table, List<String> names, Columns columns) {
    return columns.roles.stream().mapToInt(role -> columns.inTable(role, names, table)).toArray();
  }

  private static void refuseUnreadRatings(
      String table, Map<String, String> types, Columns columns) {
    List<String> unread = new ArrayList<>(types.keySet());
    List<String> names = new ArrayList<>(unread);
    IntStream.of(places(table, names, columns))
        .filter(place -> place != Columns.ABSENT)
        .forEach(place -> unread.remove(names.get(place)));
    for (String name : unread) {
      if (String.valueOf(types.get(name)).matches(NUMBERS) && Role.couldNameRating(name)) {
        throw HeaderAdvice.unreadRating(table, name);
      }
    }
  }

  private static String typesFor(Role role) {
    if (role == Role.RATING || role == Role.LINE) {
      return NUMBERS_AND_STRINGS;
    }
    return role == Role.TIME ? NUMBERS_AND_STRINGS + "|date|timestamp.*" : "[^<]*";
  }

  private static String converted(String value, Role role, String table) {
    switch (role) {
      case RATING:
      case TIME:
        return value;
      case LINE:
        return "CAST(" + value + " AS BIGINT)";
      case FILE:
        return "coalesce(CAST(" + value + " AS STRING), " + Quoting.string(table) + ")";
      default:
        return "CAST(" + value + " AS STRING)";
    }
  }
}
