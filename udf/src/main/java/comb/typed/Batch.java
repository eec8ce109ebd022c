package comb.typed;

import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.BadLine;
import comb.delimited.Role;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some rows of a typed file, as {@link Cells}. */
public final class Batch {
  /** Stands in every column for a blank line, so that lines keep their numbers. */
  static final Object BLANK = new Object();

  public final Schema schema;

  /** The rows above it in the file. */
  public final long above;

  final List<List<@Nullable Object>> columns;
  private final Map<Role, List<@Nullable Object>> byRole = new EnumMap<>(Role.class);

  /** It has a column for each of the {@code fields}. */
  Batch(Schema schema, long above, List<Field> fields, List<List<@Nullable Object>> columns) {
    this.schema = schema;
    this.above = above;
    this.columns = columns;
    for (Role role : Role.values()) {
      int at = fields.indexOf(schema.chosen.get(role));
      byRole.put(
          role,
          at < 0 ? Collections.nCopies(size(), schema.columns.folder(role)) : columns.get(at));
    }
  }

  public int size() {
    return columns.get(0).size();
  }

  public boolean isBlank(int row) {
    return columns.get(0).get(row) == BLANK;
  }

  public @Nullable Object cell(Role role, int row) {
    return Objects.requireNonNull(byRole.get(role)).get(row);
  }

  public String text(Role role, int row) {
    return Cells.text(cell(role, row)).text();
  }

  /** By name, the cells of {@link Schema#others}, which are the last columns. */
  public Map<String, String> others(int row) {
    Map<String, String> texts = new LinkedHashMap<>();
    int column = columns.size() - schema.others.size();
    for (Field field : schema.others) {
      Object cell = columns.get(column++).get(row);
      texts.put(field.name, cell instanceof BadLine ? "" : Cells.text(cell).text());
    }
    return texts;
  }

  /** Takes each row that is not blank, and names the line of one that fails. */
  public void forEach(IntConsumer action) {
    for (int row = 0; row < size(); row++) {
      try {
        if (!isBlank(row)) {
          action.accept(row);
        }
      } catch (CombException e) {
        throw e.at(schema.source, above + row + 1);
      }
    }
  }

  /** About as many as it would have as text. */
  public long bytes() {
    Stream<Object> cells = columns.stream().flatMap(List::stream);
    return cells.mapToLong(cell -> cell instanceof Bytes ? ((Bytes) cell).length() + 1 : 8).sum();
  }
}
