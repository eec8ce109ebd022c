package comb.hive.input;

import comb.delimited.Columns;
import comb.files.Members;
import comb.files.RowText;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;

/** The simple columns of an ORC file, by the library that Hive brings. */
final class OrcRows extends RowText {
  private final String name;
  private final long rows;
  private final List<TypeDescription> types;
  private final int[] needed;
  private final RecordReader reader;
  private final VectorizedRowBatch batch;

  OrcRows(InputFile file, Columns columns, Configuration conf) throws IOException {
    name = file.name;
    Reader footer =
        OrcFile.createReader(
            file.path,
            OrcFile.readerOptions(conf)
                .filesystem(InputFile.fileSystem(file.path, conf))
                .useUTCTimestamp(true)
                .maxLength(file.length));
    rows = footer.getNumberOfRows();
    TypeDescription schema = footer.getSchema();
    types = schema.getChildren();
    int[] simple =
        IntStream.range(0, types.size())
            .filter(column -> types.get(column).getCategory().isPrimitive())
            .toArray();
    List<String> names =
        Arrays.stream(simple).mapToObj(schema.getFieldNames()::get).collect(Collectors.toList());
    needed = Arrays.stream(addHeader(names, columns)).map(place -> simple[place]).toArray();
    boolean[] included = new boolean[schema.getMaximumId() + 1];
    included[0] = true;
    Arrays.stream(needed).forEach(column -> included[types.get(column).getId()] = true);
    // It takes over the open file.
    reader = footer.rows(footer.options().include(included));
    batch = schema.createRowBatch();
  }

  @Override
  public long rows() {
    return rows;
  }

  @Override
  protected boolean addRows() {
    try {
      if (!reader.nextBatch(batch)) {
        return false;
      }
    } catch (IOException | RuntimeException e) {
      throw Members.damaged(name, e);
    }
    for (int row = 0; row < batch.size; row++) {
      for (int column : needed) {
        addCell(
            batch.cols[column],
            batch.cols[column].isRepeating ? 0 : row,
            types.get(column).getCategory());
      }
      endRow();
    }
    return true;
  }

  private void addCell(ColumnVector column, int row, TypeDescription.Category type) {
    if (!column.noNulls && column.isNull[row]) {
      addMissing();
    } else if (type == TypeDescription.Category.DATE) {
      addTime(TimeUnit.DAYS.toMicros(((LongColumnVector) column).vector[row]));
    } else if (column instanceof LongColumnVector) {
      add(((LongColumnVector) column).vector[row]);
    } else if (column instanceof DoubleColumnVector) {
      add(((DoubleColumnVector) column).vector[row], type == TypeDescription.Category.FLOAT);
    } else if (column instanceof DecimalColumnVector) {
      add(((DecimalColumnVector) column).vector[row].getHiveDecimal().bigDecimalValue());
    } else if (column instanceof TimestampColumnVector) {
      TimestampColumnVector times = (TimestampColumnVector) column;
      addTime(Math.floorDiv(times.time[row], 1000L) * 1_000_000 + times.nanos[row] / 1000);
    } else {
      BytesColumnVector texts = (BytesColumnVector) column;
      add(texts.vector[row], texts.start[row], texts.length[row]);
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
