package comb.script;

import comb.delimited.Role;

/**
 * One input of a job: files, or else a table. The variables that describe it, such as {@code table}
 * and {@code columns}, start with its prefix.
 */
public enum InputKind {
  RATINGS("ratings", "", Role.USER, Role.ITEM, Role.RATING, Role.TIME),
  TITLES("items", "items_", Role.LISTED_ITEM, Role.TITLE),
  TEXTS("input", "", Role.FILE, Role.TEXT, Role.LINE),
  WORDS("input", "");

  /** The one that holds its paths. */
  public final String variable;

  public final String prefix;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Role[] roles;

  InputKind(String variable, String prefix, Role... roles) {
    this.variable = variable;
    this.prefix = prefix;
    this.roles = roles;
  }

  public boolean isRequired() {
    return prefix.isEmpty();
  }

  /** The columns of a table that may stand in for the files; none if no table may. */
  public Role[] roles() {
    return roles.clone();
  }
}
