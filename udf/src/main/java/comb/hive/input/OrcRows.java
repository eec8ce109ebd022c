package comb.hive.input;

import static java.util.Arrays.copyOfRange;

import comb.common.Bytes;
import comb.typed.Cells;
import comb.typed.Field;
import comb.typed.Records;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.jspecify.annotations.Nullable;

/** An ORC file, by the library that Hive brings. */
final class OrcRows extends Records {
  private final Reader footer;
  private final Map<Field, ColumnVector> vectors = new HashMap<>();
  private final VectorizedRowBatch batch;

  /** The ids of each field and of those around it. */
  private final Map<Field, int[]> ids = new HashMap<>();

  private @Nullable RecordReader reader;

  OrcRows(InputFile file, Configuration conf) throws IOException {
    super(file.name);
    footer =
        OrcFile.createReader(
            file.path,
            OrcFile.readerOptions(conf)
                .filesystem(InputFile.fileSystem(file.path, conf))
                .useUTCTimestamp(true)
                .maxLength(file.length));
    count = footer.getNumberOfRows();
    batch = footer.getSchema().createRowBatch();
    addFields(new String[0], new int[] {0}, footer.getSchema(), batch.cols);
  }

  private void addFields(
      String[] parents, int[] above, TypeDescription struct, ColumnVector[] columns) {
    for (int at = 0; at < columns.length; at++) {
      TypeDescription type = struct.getChildren().get(at);
      Field field = new Field(parents, struct.getFieldNames().get(at), type.toString());
      fields.add(field);
      vectors.put(field, columns[at]);
      int[] lineage = ArrayUtils.add(above, type.getId());
      ids.put(field, lineage);
      if (columns[at] instanceof StructColumnVector) {
        addFields(field.path, lineage, type, ((StructColumnVector) columns[at]).fields);
      }
    }
  }

  @Override
  protected void restart() throws IOException {
    IOUtils.close(reader);
    boolean[] included = new boolean[footer.getSchema().getMaximumId() + 1];
    selected.stream().map(ids::get).flatMapToInt(IntStream::of).forEach(id -> included[id] = true);
    reader = footer.rows(footer.options().include(included));
  }

  @Override
  protected boolean read(List<List<@Nullable Object>> columns) throws IOException {
    if (reader == null || !reader.nextBatch(batch)) {
      return false;
    }
    for (int place = 0; place < columns.size(); place++) {
      ColumnVector vector = Objects.requireNonNull(vectors.get(selected.get(place)));
      IntFunction<Object> cells = cells(vector, selected.get(place).type);
      List<@Nullable Object> column = columns.get(place);
      for (int row = 0; row < batch.size; row++) {
        int at = vector.isRepeating ? 0 : row;
        column.add(!vector.noNulls && vector.isNull[at] ? null : cells.apply(at));
      }
    }
    return true;
  }

  private static IntFunction<Object> cells(ColumnVector column, String type) {
    if (column instanceof LongColumnVector) {
      long[] numbers = ((LongColumnVector) column).vector;
      return type.equals("date")
          ? row -> Instant.EPOCH.plus(numbers[row], ChronoUnit.DAYS)
          : type.equals("boolean")
              ? row -> Cells.of(String.valueOf(numbers[row] != 0))
              : row -> numbers[row];
    } else if (column instanceof DoubleColumnVector) {
      double[] numbers = ((DoubleColumnVector) column).vector;
      return type.equals("float") ? row -> (float) numbers[row] : row -> numbers[row];
    } else if (column instanceof DecimalColumnVector) {
      return row -> ((DecimalColumnVector) column).vector[row].getHiveDecimal().bigDecimalValue();
    } else if (column instanceof TimestampColumnVector) {
      TimestampColumnVector times = (TimestampColumnVector) column;
      return row -> Instant.ofEpochSecond(Math.floorDiv(times.time[row], 1000L), times.nanos[row]);
    }
    BytesColumnVector texts = (BytesColumnVector) column;
    int[] starts = texts.start;
    return at ->
        new Bytes(copyOfRange(texts.vector[at], starts[at], starts[at] + texts.length[at]));
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(reader, footer);
  }
}
