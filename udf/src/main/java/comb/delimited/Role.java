package comb.delimited;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a column holds, and the names that headers give it. */
public enum Role {
  USER(
      "userid",
      "user",
      "(customer|reviewer|client|visitor|member)id",
      "customer|reviewer|client|visitor|member"),
  ITEM(
      "(movie|item|book|product|film)id",
      "movie|item|book|product|film|isbn",
      "(artist|track|song)id|asin|sku",
      "artist|track|song"),
  RATING("(movie|item|book|product|film)?rating|score", "stars", "ratings|overall", Role.STRENGTH),
  TIME("timestamp|datetime", "time|date"),
  /** In a catalogue, a bare "id" can only mean the item's. */
  LISTED_ITEM(
      "(movie|item|book|product|film)id",
      "id|isbn",
      "movie|item|book|product|film",
      "(artist|track|song)id|asin|sku"),
  TITLE("(movie|item|book|product|film)?title", "(movie|item|book|product|film)?name"),
  WORD("words?"),
  // Of a table of texts.
  TEXT("text", "body|content|message", "line"),
  FILE("file|filename|path", "(doc|document)?id"),
  LINE("linenumber|lineno");

  /** It stands in a rating's place, but says how much an event counts. */
  public static final String STRENGTH = "strength";

  private static final Pattern PUNCTUATION =
      Pattern.compile(":(token|float|double|int|bigint|long|string)(_seq)?$|[^\\p{L}\\p{N}]");

  @SuppressWarnings("ImmutableEnumChecker")
  private final Pattern[] names;

  Role(String... surestFirst) {
    names = Arrays.stream(surestFirst).map(Pattern::compile).toArray(Pattern[]::new);
  }

  /** A name without its letter case, spaces, punctuation and a type such as ":float". */
  public static String plain(String name) {
    return PUNCTUATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
  }

  /**
   * 0 if the {@link #plain} name is not this role's; higher the surer, as for movieId beside movie.
   */
  int fit(String plainName) {
    for (int i = 0; i < names.length; i++) {
      if (names[i].matcher(plainName).matches()) {
        return names.length - i;
      }
    }
    return 0;
  }

  public boolean knows(String name) {
    return fit(plain(name)) > 0;
  }

  /** Whether the user means this one of {@code roles} by a name, as in {@code line=number}. */
  boolean isCalled(String plainName, List<Role> roles) {
    boolean isALabel = roles.stream().anyMatch(role -> role.label().equals(plainName));
    return isALabel ? label().equals(plainName) : fit(plainName) > 0;
  }

  /** A column without a name numbers the rows. */
  public static boolean couldNameRating(String name) {
    return !plain(name).matches("|.*id|indexlevel0");
  }

  public String label() {
    return this == LISTED_ITEM ? "item" : name().toLowerCase(Locale.ROOT);
  }
}
