package comb.script;

import comb.common.CombException;
import comb.delimited.Role;
import java.util.Arrays;
import java.util.List;

/** What a script's table reads, and the options that say how. */
public enum InputKind {
  RATING_PIECES("RatingPieces", Role.USER, Role.ITEM, Role.RATING, Role.TIME),
  RATINGS("RatingFiles", Role.USER, Role.ITEM, Role.RATING, Role.TIME),
  TITLES("TitleFiles", Role.LISTED_ITEM, Role.TITLE),
  TEXT_CHUNKS("TextChunks", Role.FILE, Role.TEXT, Role.LINE),
  LINES("TextFiles", Role.FILE, Role.TEXT, Role.LINE),
  WORDS("WordFiles");

  private final String handler;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Role[] roles;

  InputKind(String handler, Role... roles) {
    this.handler = "comb.hive." + handler;
    this.roles = roles;
  }

  /** By what follows STORED BY. */
  public static InputKind storedBy(String handler) {
    return Arrays.stream(values())
        .filter(kind -> kind.handler.equals(handler))
        .findAny()
        .orElseThrow(
            () -> new CombException(handler + " reads no input; docs/queries.md lists what does"));
  }

  /** The columns of a table that may stand in for the files; none if no table may. */
  public Role[] roles() {
    return roles.clone();
  }

  public boolean isRatings() {
    return this == RATING_PIECES || this == RATINGS;
  }

  /** Whether Comb's own scripts read it, whose rows are mostly packed and large. */
  public boolean isPacked() {
    return this == RATING_PIECES || this == TEXT_CHUNKS || this == WORDS;
  }

  public boolean isText() {
    return this == TEXT_CHUNKS || this == LINES;
  }

  /** The variables that describe it. For any input but the first, they follow its own name. */
  public List<String> options() {
    String forFiles = isText() ? "include exclude exclude_dir" : "delimiter";
    String all = "columns encoding " + forFiles + (isRatings() ? " max_bad_lines" : "");
    return Arrays.asList(((roles.length == 0 ? "" : "table query where ") + all).split(" "));
  }
}
