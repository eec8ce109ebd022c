package comb.delimited;

import static comb.common.CombException.quote;
import static java.util.stream.Collectors.toList;

import comb.common.Bytes;
import comb.common.CombException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds each role's column by a header's names, or as the user says. The user gives either the
 * columns in order ({@code -,user,item,rating}) or the header's own names ({@code rating=stars}).
 */
public final class Columns {
  public static final int ABSENT = -1;

  private static final String BOTH = " names both a rating and a strength; choose one";

  public final List<Role> roles;
  private final Set<Role> optional = EnumSet.of(Role.TIME, Role.FILE, Role.LINE);
  public final String option;
  private final Map<Role, String> ownNames = new EnumMap<>(Role.class);
  private final @Nullable List<String> order;
  private final @Nullable String given;
  private boolean namesStrength;

  /** Whether the columns that have no role are read too. */
  public boolean wantsOthers;

  /** Of one file: the keys and values of the folders that stand in for columns which it lacks. */
  private final Map<Role, Map.Entry<String, Bytes>> folders = new EnumMap<>(Role.class);

  /** {@code given} is the value of {@code option}. */
  public Columns(@Nullable String given, String option, boolean takesEvents, Role... roles) {
    if (takesEvents) {
      optional.add(Role.RATING);
    }
    this.roles = Arrays.asList(roles);
    this.option = option;
    this.given = given;
    order = given == null || given.contains("=") ? null : Arrays.asList(given.split(",", -1));
    if (given != null && order == null) {
      Arrays.stream(given.split(",", -1)).forEach(this::name);
    } else if (order != null && !isHeader(order)) {
      throw refusal(String.join(",", order));
    } else if (order != null && order.contains(Role.STRENGTH) && !isStrength(order)) {
      throw new CombException(option + BOTH);
    }
  }

  private void name(String part) {
    List<String> sides = Arrays.stream(part.split("=", 2)).map(Role::plain).collect(toList());
    Role role =
        roles.stream()
            .filter(each -> sides.size() == 2 && each.isCalled(sides.get(0), roles))
            .findFirst()
            .orElseThrow(() -> refusal(part));
    if (role == Role.RATING && !sides.get(1).isEmpty()) {
      boolean asStrength = sides.get(0).equals(Role.STRENGTH);
      if (isNamed(role) && asStrength != namesStrength) {
        throw new CombException(option + BOTH);
      }
      namesStrength = asStrength;
    }
    ownNames.merge(role, sides.get(1), (earlier, name) -> name.isEmpty() ? earlier : name);
  }

  private boolean isNamed(Role role) {
    return !ownNames.getOrDefault(role, "").isEmpty();
  }

  public Columns withOthers(boolean areWanted) {
    wantsOthers = areWanted;
    return this;
  }

  /** What to call a column: its name if that is its own, or else its place from 1. */
  public String key(int column, @Nullable List<String> header) {
    List<String> listed =
        order != null && column < order.size() && !order.get(column).equals("-") ? order : header;
    String name = listed == null || column >= listed.size() ? "" : listed.get(column);
    return listed == null || name.isEmpty() || listed.indexOf(name) < column
        ? String.valueOf(column + 1)
        : name;
  }

  /** The same for one file, with the columns that its {@link Folders} give. */
  public Columns in(String file) {
    Columns here = new Columns(given, option, isOptional(Role.RATING), roles.toArray(new Role[0]));
    Map<String, Bytes> values = Folders.of(file);
    for (Role role : roles) {
      int key = only(role, new ArrayList<>(values.keySet()), file);
      if (key != ABSENT) {
        here.folders.put(role, new ArrayList<>(values.entrySet()).get(key));
      }
    }
    return here.withOthers(wantsOthers);
  }

  /** The role's value, if a folder has it. A column of the file comes first. */
  public @Nullable Bytes folder(Role role) {
    return folders.containsKey(role) ? folders.get(role).getValue() : null;
  }

  /** Whether the column that is read in the rating's place holds strengths. */
  public boolean isStrength(@Nullable List<String> header) {
    List<String> names = order != null ? order : header == null ? Collections.emptyList() : header;
    String name = folders.containsKey(Role.RATING) ? folders.get(Role.RATING).getKey() : "";
    for (int column : best(Role.RATING, names)) {
      name = names.get(column);
    }
    return isNamed(Role.RATING) ? namesStrength : Role.plain(name).equals(Role.STRENGTH);
  }

  private String label(Role role, @Nullable List<String> names) {
    return role == Role.RATING && isStrength(names) ? Role.STRENGTH : role.label();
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

  /** For the account. {@code places} has each role's column. */
  public String reading(int[] places, @Nullable List<String> names) {
    StringJoiner text =
        new StringJoiner(", ", names == null ? "read by position as " : "read as ", "");
    for (int role = 0; role < places.length; role++) {
      int place = places[role];
      String label = label(roles.get(role), names) + "=";
      Map.Entry<String, Bytes> folder = folders.get(roles.get(role));
      if (place != ABSENT) {
        text.add(label + (names == null || place >= names.size() ? place + 1 : names.get(place)));
      } else if (folder != null) {
        text.add(label + folder.getKey() + " (folder)");
      }
    }
    return text.toString();
  }

  /** The same places as a list for the option. */
  public String inOrder(int[] places, int width, @Nullable List<String> names) {
    return IntStream.range(0, width)
        .map(place -> ArrayUtils.indexOf(places, place))
        .mapToObj(role -> role < 0 ? "-" : label(roles.get(role), names))
        .collect(Collectors.joining(","));
  }

  public boolean isOptional(Role role) {
    return optional.contains(role) || folders.containsKey(role);
  }

  /** Whether a column may be left unread although it could be the rating. */
  public boolean settleEvents() {
    return isGiven(Role.RATING) || (isGiven(Role.USER) && isGiven(Role.ITEM));
  }

  public boolean needHeader() {
    return !folders.keySet().containsAll(ownNames.keySet());
  }

  /** Numbers are spared the costly comparison with every name: a job may have many files. */
  public boolean isHeader(List<String> names) {
    return String.join("", names).chars().anyMatch(Character::isLetter)
        && roles.stream().allMatch(role -> isOptional(role) || has(role, names));
  }

  /** Whether a line has a column's name and no digit, as a header with unknown names would. */
  public boolean isPartOfHeader(List<String> names) {
    return String.join("", names).chars().noneMatch(Character::isDigit)
        && EnumSet.range(Role.USER, Role.WORD).stream().anyMatch(role -> has(role, names));
  }

  boolean has(Role role, List<String> names) {
    return !best(role, names).isEmpty();
  }

  /** The role's column from 0, or {@link #ABSENT}. Without names, roles stand in their order. */
  public int of(Role role, @Nullable List<String> header, String file) {
    List<String> names = order != null ? order : header;
    if (names == null) {
      return ownNames.containsKey(role) ? ABSENT : roles.indexOf(role);
    }
    int column = only(role, names, file);
    if (column == ABSENT && isNamed(role) && folder(role) == null) {
      throw new CombException(
          "%s lacks the %s that %s names; it has %s",
          file, label(role, names), option, HeaderAdvice.listed(names));
    }
    return column;
  }

  private int only(Role role, List<String> names, String file) {
    List<Integer> best = best(role, names);
    if (best.size() > 1) {
      throw new CombException(
          "%s: both %s and %s could be the %s; say which with %s %4$s=NAME",
          file, quote(names.get(best.get(0))), quote(names.get(best.get(1))), role.label(), option);
    }
    return best.isEmpty() ? ABSENT : best.get(0);
  }

  /** How to settle a doubt, for the end of a message. */
  public String advice() {
    String inOrder = roles.stream().map(Role::label).collect(Collectors.joining(","));
    return String.format(
        "list the columns in order, as in %s -,%s, or give the header's names, as in %s %s=NAME",
        option, inOrder, option, roles.get(0).label());
  }

  /** The columns whose names fit the role best. */
  private List<Integer> best(Role role, List<String> names) {
    int[] fits = names.stream().map(Role::plain).mapToInt(name -> fit(role, name)).toArray();
    int best = IntStream.of(fits).reduce(1, Math::max);
    return IntStream.range(0, fits.length).filter(at -> fits[at] == best).boxed().collect(toList());
  }

  private int fit(Role role, String name) {
    if (ownNames.containsKey(role)) {
      return isNamed(role) && name.equals(ownNames.get(role)) ? 1 : 0;
    }
    return ownNames.containsValue(name) ? 0 : role.fit(name);
  }

  private CombException refusal(String text) {
    return new CombException(option + " cannot be " + quote(text) + "; " + advice());
  }
}
