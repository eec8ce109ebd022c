package comb.script;

/** What the tasks of a job count, in the order of the {@link Account}. */
public enum Figure {
  LINES("lines read"),
  SKIPPED("binary files skipped"),
  LINKS("links in archives skipped"),
  BAD_LINES("bad lines let pass"),
  REPEATS("repeats dropped"),
  SUMMED("repeats summed"),
  EVENTS("events without a rating"),
  UNTIMED("rows without a number or ISO date for their time"),
  HELD_OUT("held out"),
  NEW_USERS("new users not judged"),
  UNOFFERED("judged users missing from --offers"),
  UNTITLED("items without a title"),
  UNSERVED("users whose items have no unrated neighbour"),
  SAVED("rows saved"),
  // These size the tiles or check the input, and the account does not show them.
  TITLED("items with a title"),
  THIN_LEAD("rows with few co-raters, less the other rows"),
  PACKED_BYTES("packed bytes"),
  CO_RATINGS("co-ratings");

  public final String label;

  Figure(String label) {
    this.label = label;
  }
}
