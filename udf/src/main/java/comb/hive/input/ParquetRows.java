package comb.hive.input;

import comb.delimited.Columns;
import comb.files.Members;
import comb.files.RowText;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.OriginalType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;

/** The simple columns of a Parquet file, by the library that Hive brings. */
@SuppressWarnings("deprecation") // Hive 3's library has only the older names for logical types.
final class ParquetRows extends RowText {
  private static final int ROWS_AT_ONCE = 4096;
  private static final long JULIAN_EPOCH = 2_440_588;

  private final String name;
  private final ParquetFileReader reader;
  private final MessageType schema;
  private Runnable[] copiers = new Runnable[0];
  private long leftInGroup;

  ParquetRows(InputFile file, Columns columns, Configuration conf) throws IOException {
    name = file.name;
    reader =
        ParquetFileReader.open(new Source(file, conf), HadoopReadOptions.builder(conf).build());
    MessageType whole = reader.getFileMetaData().getSchema();
    List<Type> fields = new ArrayList<>(whole.getFields());
    fields.removeIf(field -> !field.isPrimitive() || field.isRepetition(Type.Repetition.REPEATED));
    int[] needed =
        addHeader(fields.stream().map(Type::getName).collect(Collectors.toList()), columns);
    schema =
        new MessageType(
            whole.getName(),
            Arrays.stream(needed).mapToObj(fields::get).collect(Collectors.toList()));
    reader.setRequestedSchema(schema);
  }

  @Override
  public long rows() {
    return reader.getRecordCount();
  }

  @Override
  protected boolean addRows() {
    try {
      if (leftInGroup == 0 && !nextGroup()) {
        return false;
      }
      for (int row = 0; row < ROWS_AT_ONCE && leftInGroup > 0; row++, leftInGroup--) {
        for (Runnable copier : copiers) {
          copier.run();
        }
        endRow();
      }
      return true;
    } catch (IOException | RuntimeException e) {
      throw Members.damaged(name, e);
    }
  }

  private boolean nextGroup() throws IOException {
    PageReadStore pages = reader.getRecordCount() == 0 ? null : reader.readNextRowGroup();
    if (pages == null) {
      return false;
    }
    ColumnReadStoreImpl store =
        new ColumnReadStoreImpl(
            pages,
            new DummyRecordConverter(schema).getRootConverter(),
            schema,
            reader.getFileMetaData().getCreatedBy());
    copiers =
        schema.getColumns().stream()
            .map(column -> copier(column, store.getColumnReader(column)))
            .toArray(Runnable[]::new);
    leftInGroup = pages.getRowCount();
    return true;
  }

  private Runnable copier(ColumnDescriptor column, ColumnReader values) {
    Runnable adder = adder(schema.getType(column.getPath()).asPrimitiveType(), values);
    int present = column.getMaxDefinitionLevel();
    return () -> {
      if (values.getCurrentDefinitionLevel() == present) {
        adder.run();
      } else {
        addMissing();
      }
      values.consume();
    };
  }

  private Runnable adder(PrimitiveType type, ColumnReader values) {
    switch (type.getPrimitiveTypeName()) {
      case INT32:
        return wholeAdder(
            type,
            type.getOriginalType() == OriginalType.UINT_32
                ? () -> Integer.toUnsignedLong(values.getInteger())
                : values::getInteger);
      case INT64:
        return wholeAdder(type, values::getLong);
      case FLOAT:
        return () -> add(values.getFloat(), true);
      case DOUBLE:
        return () -> add(values.getDouble(), false);
      case BOOLEAN:
        return () -> add(Boolean.toString(values.getBoolean()));
      case INT96:
        return () -> {
          ByteBuffer time = values.getBinary().toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
          addTime(time.getLong() / 1000 + TimeUnit.DAYS.toMicros(time.getInt() - JULIAN_EPOCH));
        };
      default:
        return () -> addBinary(type, values.getBinary());
    }
  }

  private Runnable wholeAdder(PrimitiveType type, LongSupplier value) {
    switch (String.valueOf(type.getOriginalType())) {
      case "DECIMAL":
        return () ->
            add(BigDecimal.valueOf(value.getAsLong(), type.getDecimalMetadata().getScale()));
      case "UINT_64":
        return () -> add(Long.toUnsignedString(value.getAsLong()));
      case "DATE":
        return () -> addTime(TimeUnit.DAYS.toMicros(value.getAsLong()));
      case "TIMESTAMP_MILLIS":
        return () -> addTime(1000 * value.getAsLong());
      case "TIMESTAMP_MICROS":
        return () -> addTime(value.getAsLong());
      default:
        return () -> add(value.getAsLong());
    }
  }

  private void addBinary(PrimitiveType type, Binary value) {
    byte[] bytes = value.getBytesUnsafe();
    if (type.getOriginalType() == OriginalType.DECIMAL) {
      add(new BigDecimal(new BigInteger(bytes), type.getDecimalMetadata().getScale()));
    } else if (type.getPrimitiveTypeName()
        == PrimitiveType.PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY) {
      // Such as a UUID, whose bytes are no text.
      add(new BigInteger(1, bytes).toString(16));
    } else {
      add(bytes, 0, bytes.length);
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  /** Parquet's own way to open a path would go through Hadoop's checksum files. */
  private static final class Source implements org.apache.parquet.io.InputFile {
    private final InputFile file;
    private final Configuration conf;

    Source(InputFile file, Configuration conf) {
      this.file = file;
      this.conf = conf;
    }

    @Override
    public long getLength() {
      return file.length;
    }

    @Override
    public SeekableInputStream newStream() throws IOException {
      return HadoopStreams.wrap(InputFile.fileSystem(file.path, conf).open(file.path));
    }

    @Override
    public String toString() {
      return file.name;
    }
  }
}
