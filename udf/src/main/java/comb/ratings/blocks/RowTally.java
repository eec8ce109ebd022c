package comb.ratings.blocks;

import java.util.Collections;
import java.util.List;

/** Counts the rows of a table, as lines of a file are counted. */
public final class RowTally {
  private final LineCount count;
  private final boolean areEvents;

  public RowTally(String table, boolean areEvents) {
    count = new LineCount(table, LineCount.IN_TABLE);
    this.areEvents = areEvents;
  }

  public void addRating() {
    count.lines++;
    count.ratings++;
    count.events += areEvents ? 1 : 0;
  }

  public void addBadRow(String reason) {
    count.addBadLine(reason);
    count.lines++;
  }

  /** None if there was no row: a task may get none of a table that has plenty. */
  public List<Piece> pieces() {
    LineTally tally = new LineTally();
    tally.add(count);
    return count.lines == 0 ? Collections.emptyList() : Collections.singletonList(Piece.of(tally));
  }
}
