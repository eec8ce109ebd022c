package comb.delimited;

import static comb.common.CombException.quote;

import comb.common.CombException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds each role's column by a header's names, or as the user says. The user gives either the
 * columns in order ({@code -,user,item,rating}) or the header's own names ({@code rating=stars}).
 */
public final class Columns {
  public static final int ABSENT = -1;

  public final List<Role> roles;
  private final Set<Role> optional = EnumSet.of(Role.TIME, Role.FILE, Role.LINE);
  public final String option;
  private final Map<Role, String> ownNames = new EnumMap<>(Role.class);
  private final @Nullable List<String> order;
  private boolean namesStrength;

  /** {@code given} is the value of {@code option}. */
  public Columns(@Nullable String given, String option, Role... roles) {
    this(given, option, false, roles);
  }

  public Columns(@Nullable String given, String option, boolean takesEvents, Role... roles) {
    if (takesEvents) {
      optional.add(Role.RATING);
    }
    this.roles = Arrays.asList(roles);
    this.option = option;
    List<String> parts = given == null ? new ArrayList<>() : Arrays.asList(given.split(",", -1));
    order = given == null || given.contains("=") ? null : parts;
    if (order != null && !isHeader(order)) {
      throw refusal(String.join(",", parts));
    }
    for (String part : order == null ? parts : new ArrayList<String>()) {
      String[] sides = part.split("=", 2);
      Role role =
          this.roles.stream()
              .filter(each -> sides.length == 2 && each.isCalled(Role.plain(sides[0]), roles))
              .findFirst()
              .orElseThrow(() -> refusal(part));
      name(role, Role.plain(sides[0]).equals(Role.STRENGTH), Role.plain(sides[1]));
    }
    if (order != null && order.contains(Role.STRENGTH) && !isStrength(order)) {
      throw ratingAndStrength();
    }
  }

  private void name(Role role, boolean asStrength, String name) {
    if (role == Role.RATING
        && asStrength != namesStrength
        && !ownNames.getOrDefault(role, "").isEmpty()) {
      if (!name.isEmpty()) {
        throw ratingAndStrength();
      }
    } else {
      namesStrength = role == Role.RATING ? asStrength : namesStrength;
      ownNames.put(role, name);
    }
  }

  private CombException ratingAndStrength() {
    return new CombException(option + " names both a rating and a strength; choose one");
  }

  /** Whether the column that is read in the rating's place holds strengths. */
  public boolean isStrength(@Nullable List<String> header) {
    List<String> names = order != null ? order : header;
    return names != null
        && best(Role.RATING, names).stream()
            .anyMatch(
                column ->
                    ownNames.containsKey(Role.RATING)
                        ? namesStrength
                        : Role.plain(names.get(column)).equals(Role.STRENGTH));
  }

  private String label(Role role, @Nullable List<String> names) {
    return role == Role.RATING && (namesStrength || isStrength(names))
        ? Role.STRENGTH
        : role.label();
  }

  /** Whether the user has said where the columns are, so that nothing is ambiguous. */
  public boolean areGiven() {
    return order != null || needHeader();
  }

  public boolean areInOrder() {
    return order != null;
  }

  /** How many the user has listed in order. */
  public int listed() {
    return order == null ? 0 : order.size();
  }

  /** Whether the user has said where the role is, or that the file has no such column. */
  public boolean isGiven(Role role) {
    return order != null || ownNames.containsKey(role);
  }

  /** The columns worth reading. If a role is in doubt, all are needed to settle it. */
  public int[] needed(List<String> names) {
    boolean isSettled =
        order == null
            && roles.stream().allMatch(role -> role == Role.TIME || !best(role, names).isEmpty());
    return isSettled
        ? roles.stream()
            .flatMap(role -> best(role, names).stream())
            .mapToInt(Integer::intValue)
            .distinct()
            .sorted()
            .toArray()
        : IntStream.range(0, names.size()).toArray();
  }

  /** For the account. {@code places} has each role's column. */
  public String reading(int[] places, @Nullable List<String> names) {
    StringJoiner text =
        new StringJoiner(", ", names == null ? "read by position as " : "read as ", "");
    for (int role = 0; role < places.length; role++) {
      int place = places[role];
      if (place != ABSENT) {
        text.add(
            label(roles.get(role), names)
                + "="
                + (names == null || place >= names.size() ? place + 1 : names.get(place)));
      }
    }
    return text.toString();
  }

  boolean isOptional(Role role) {
    return optional.contains(role);
  }

  /** Whether a column may be left unread although it could be the rating. */
  public boolean settleEvents() {
    return isGiven(Role.RATING) || (isGiven(Role.USER) && isGiven(Role.ITEM));
  }

  public boolean needHeader() {
    return !ownNames.isEmpty();
  }

  public boolean isHeader(List<String> names) {
    return roles.stream().allMatch(role -> optional.contains(role) || !best(role, names).isEmpty());
  }

  /** Whether a line has a column's name and no digit, as a header with unknown names would. */
  public boolean isPartOfHeader(List<String> names) {
    return names.stream().allMatch(name -> name.chars().noneMatch(Character::isDigit))
        && EnumSet.range(Role.USER, Role.WORD).stream()
            .anyMatch(role -> !best(role, names).isEmpty());
  }

  /** The role's column from 0, or {@link #ABSENT}. Without names, roles stand in their order. */
  public int of(Role role, @Nullable List<String> header, String file) {
    List<String> names = order != null ? order : header;
    if (names == null) {
      return roles.indexOf(role);
    }
    List<Integer> best = best(role, names);
    if (best.size() > 1) {
      throw new CombException(
          String.format(
              "%s: both %s and %s could be the %s; say which with %s %s=NAME",
              file,
              quote(names.get(best.get(0))),
              quote(names.get(best.get(1))),
              role.label(),
              option,
              role.label()));
    }
    if (best.isEmpty() && !ownNames.getOrDefault(role, "").isEmpty()) {
      throw new CombException(
          file + ": the header lacks the " + label(role, names) + " of " + option);
    }
    return best.isEmpty() ? ABSENT : best.get(0);
  }

  /** As {@link #of}, for the columns of a table. */
  public int inTable(Role role, List<String> names, String table) {
    boolean isOnlyChoice = role == Role.TEXT && names.size() == 1 && !areGiven();
    boolean isMissing =
        order == null ? best(role, names).isEmpty() : of(role, names, table) >= names.size();
    boolean isNamed = !ownNames.getOrDefault(role, "").isEmpty();
    if (isMissing && !isOnlyChoice && (isNamed || order != null || !optional.contains(role))) {
      throw new CombException(
          String.format(
              "%s has no column %s; it has %s: name one with %s %s=NAME%s",
              table,
              isNamed
                  ? "of the name given for the " + label(role, names)
                  : "that is known as the " + role.label(),
              String.join(", ", names),
              option,
              label(role, names),
              role == Role.RATING && !isNamed
                  ? ", or for events give a --measure that counts"
                  : ""));
    }
    return isOnlyChoice ? 0 : of(role, names, table);
  }

  /** How to settle a doubt, for the end of a message. */
  public String advice() {
    String inOrder = roles.stream().map(Role::label).collect(Collectors.joining(","));
    return String.format(
        "list the columns in order, as in %s -,%s, or give the header's names, as in %s %s=NAME",
        option, inOrder, option, roles.get(0).label());
  }

  /** The columns whose names fit the role best. */
  List<Integer> best(Role role, List<String> names) {
    List<Integer> best = new ArrayList<>();
    int bestFit = 1;
    for (int column = 0; column < names.size(); column++) {
      String name = Role.plain(names.get(column));
      int fit;
      if (ownNames.containsKey(role)) {
        fit = !name.isEmpty() && name.equals(ownNames.get(role)) ? 1 : 0;
      } else {
        fit = ownNames.containsValue(name) ? 0 : role.fit(name);
      }
      if (fit > bestFit) {
        best.clear();
        bestFit = fit;
      }
      if (fit == bestFit) {
        best.add(column);
      }
    }
    return best;
  }

  private CombException refusal(String text) {
    return new CombException(option + " cannot be " + quote(text) + "; " + advice());
  }
}
