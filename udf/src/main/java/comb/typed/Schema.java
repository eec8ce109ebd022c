package comb.typed;

import static java.util.stream.Collectors.toList;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.HeaderAdvice;
import comb.delimited.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Gives each role its field of a table or a typed file. A nested one must be asked for by name. */
public final class Schema {
  public static final String NUMBERS = "(tiny|small|big)?int|float|double|decimal.*";
  public static final String NUMBERS_AND_STRINGS = NUMBERS + "|string|(var)?char.*";
  public static final String TIMES = NUMBERS_AND_STRINGS + "|date|timestamp.*";
  public static final String SIMPLE = "[^<]*";

  public final String source;
  public final Map<Role, Field> chosen = new EnumMap<>(Role.class);

  /** If they are wanted: the fields of single values that have no role. */
  public final List<Field> others = new ArrayList<>();

  public final boolean areStrengths;

  /** For the account. */
  public final String reading;

  public final Columns columns;

  /** Of some fields, {@code sifter} removes those whose values could not be ratings. */
  public Schema(String source, List<Field> all, Columns given, Consumer<List<Field>> sifter) {
    this.source = source;
    columns = given.in(source);
    List<Field> fields = new ArrayList<>(all);
    fields.sort(Comparator.comparing(Field::isNested));
    List<String> names = fields.stream().map(field -> field.name).collect(toList());
    List<String> plain = names.subList(0, (int) all.stream().filter(at -> !at.isNested()).count());
    List<String> simple = new ArrayList<>(plain);
    simple.replaceAll(name -> fields.get(names.indexOf(name)).type.matches(SIMPLE) ? name : "");
    int[] places = new int[columns.roles.size()];
    for (int at = 0; at < places.length; at++) {
      Role role = columns.roles.get(at);
      int place = place(role, columns.isGiven(role) ? names : simple);
      // A list or a struct is looked at only to say why it will not do.
      place = place == Columns.ABSENT && !columns.isGiven(role) ? place(role, plain) : place;
      places[at] = place < names.size() ? place : Columns.ABSENT;
      if (places[at] != Columns.ABSENT) {
        chosen.put(role, checked(fields.get(place), role));
      } else if (!has(role) && place != Columns.ABSENT && columns.areInOrder()) {
        throw new CombException(
            "%s has fewer columns than %s lists: %s", source, columns.option, plain);
      } else if (!columns.isOptional(role)) {
        throw HeaderAdvice.unknownHeader(columns, source, plain, names);
      }
    }
    all.stream()
        .filter(
            field ->
                columns.wantsOthers
                    && field.type.matches(TIMES + "|boolean")
                    && !chosen.containsValue(field))
        .forEach(others::add);
    if (lacks(Role.RATING)) {
      fields.removeAll(chosen.values());
      refuseUnreadRatings(fields, sifter);
    }
    areStrengths = columns.isStrength(columns.isGiven(Role.RATING) ? names : plain);
    reading = columns.reading(places, names);
  }

  private int place(Role role, List<String> names) {
    if ((role == Role.TEXT || role == Role.WORD) && names.size() == 1 && !columns.areGiven()) {
      return 0;
    }
    // Hive names the columns of its own files by their places.
    boolean byPlace = !columns.needHeader() && String.join("", names).matches("(_col\\d+)+");
    return columns.of(role, byPlace ? null : names, source);
  }

  /** Whether a field or a folder gives it. */
  public boolean has(Role role) {
    return chosen.containsKey(role) || columns.folder(role) != null;
  }

  /** Whether it is wanted and was not found, and the user has said nothing of it. */
  boolean lacks(Role role) {
    return columns.roles.contains(role) && !has(role) && !columns.isGiven(role);
  }

  private Field checked(Field field, Role role) {
    boolean isNumber = role == Role.RATING || role == Role.LINE;
    String types = isNumber ? NUMBERS_AND_STRINGS : role == Role.TIME ? TIMES : SIMPLE;
    if (field.type.matches(types)) {
      return field;
    }
    throw new CombException(
        "%s: the column %s cannot be the %s, as %s; %s, or name another with %s %3$s=NAME",
        source,
        field.name,
        role.label(),
        field.type.startsWith("array") ? "it is a list" : "its type is " + field.type,
        field.type.startsWith("struct") ? "name a field of it after a dot" : "convert it",
        columns.option);
  }

  /** Rows are events only if no other field could be the rating. */
  private void refuseUnreadRatings(List<Field> unread, Consumer<List<Field>> sifter) {
    for (Field field : unread) {
      if (field.isNested() && Role.RATING.knows(field.path[field.path.length - 1])) {
        throw HeaderAdvice.unreadRating(source, field.name);
      }
    }
    unread.removeIf(field -> field.isNested() || !field.type.matches(NUMBERS_AND_STRINGS));
    unread.removeIf(field -> columns.settleEvents() || !Role.couldNameRating(field.name));
    sifter.accept(unread);
    if (!unread.isEmpty()) {
      throw HeaderAdvice.unreadRating(source, unread.get(0).name);
    }
  }
}
