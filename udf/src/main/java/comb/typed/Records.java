package comb.typed;

import static java.util.stream.Collectors.toList;

import comb.common.CombException;
import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Ids;
import comb.files.Members;
import comb.ratings.RatingValue;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file whose rows have named fields. Only those that have a role are read. */
public abstract class Records implements Closeable {
  private static final int BATCH_ROWS = 32 << 10;
  private static final int ROWS_JUDGED = 100;

  /** How many rows there are, or 0 if that is not known beforehand. */
  public long count;

  protected final String name;
  protected final List<Field> fields = new ArrayList<>();
  protected List<Field> selected = Collections.emptyList();
  @Nullable Schema schema;
  private long above;

  protected Records(String name) {
    this.name = name;
  }

  /** Goes back to the first row, to read what is now {@link #selected}. */
  protected abstract void restart() throws IOException;

  /** Adds {@link Cells} to a column for each selected field. False if no row was left. */
  protected abstract boolean read(List<List<@Nullable Object>> columns) throws IOException;

  /** The message for an error of the format's library. */
  protected CombException explain(Throwable error) {
    return Members.damaged(name, error);
  }

  @Override
  public void close() throws IOException {}

  /** Call it first. */
  public final void choose(Columns columns) {
    schema = new Schema(name, fields, columns, this::sift);
  }

  /** Whether it has just these columns of a table, in their order, and reads them as that does. */
  public final boolean matches(Schema table, Collection<String> names) {
    Schema own = Objects.requireNonNull(schema);
    return fields.stream()
            .filter(field -> !field.isNested())
            .map(field -> field.name)
            .collect(toList())
            .toString()
            .equalsIgnoreCase(names.toString())
        && own.reading.equalsIgnoreCase(table.reading)
        && types(own).equals(types(table));
  }

  private static List<String> types(Schema schema) {
    return schema.chosen.values().stream().map(field -> field.type).collect(toList());
  }

  /** Null after the last. */
  public final @Nullable Batch next() {
    Schema known = Objects.requireNonNull(schema);
    List<Field> wanted =
        Stream.concat(known.chosen.values().stream(), known.others.stream())
            .distinct()
            .collect(toList());
    if (wanted.isEmpty()) {
      throw new CombException(name + " has no column to read beside its folders; give it a time");
    }
    Batch batch = new Batch(known, above, wanted, columns(wanted, BATCH_ROWS));
    above += batch.size();
    return batch.size() == 0 ? null : batch;
  }

  private List<List<@Nullable Object>> columns(List<Field> wanted, int rows) {
    List<List<@Nullable Object>> columns = new ArrayList<>();
    wanted.forEach(field -> columns.add(new ArrayList<>(rows)));
    try {
      if (!wanted.equals(selected)) {
        selected = wanted;
        restart();
      }
      for (boolean hasMore = true; hasMore && columns.get(0).size() < rows; ) {
        hasMore = read(columns);
      }
      return columns;
    } catch (IOException | RuntimeException | LinkageError e) {
      throw explain(e);
    }
  }

  private void sift(List<Field> doubts) {
    if (!doubts.isEmpty()) {
      List<List<@Nullable Object>> columns = columns(new ArrayList<>(doubts), ROWS_JUDGED);
      doubts.removeIf(field -> !areRatings(columns.get(selected.indexOf(field))));
    }
  }

  private static boolean areRatings(List<@Nullable Object> cells) {
    cells.subList(Math.min(cells.size(), ROWS_JUDGED), cells.size()).clear();
    cells.removeIf(cell -> cell == Batch.BLANK || cell instanceof BadLine);
    List<String> values = cells.stream().map(cell -> Cells.text(cell).text()).collect(toList());
    values.removeIf(Ids::isMissing);
    return RatingValue.couldBeRatings(values, Delimiter.NONE);
  }
}
