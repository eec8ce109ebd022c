package comb.hive.input;

import comb.common.CombException;
import comb.typed.Field;
import comb.typed.Records;
import comb.typed.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.DecimalMetadata;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** A Parquet file, by the library that Hive brings. */
final class ParquetRows extends Records implements org.apache.parquet.io.InputFile {
  private static final int ROWS_AT_ONCE = 4096;
  private static final String ADVICE =
      " that Hive's Parquet library does not read; write the file again with Snappy, the default"
          + " encodings, and FLOAT or DOUBLE for fractions";

  private final InputFile file;
  private final Configuration conf;
  private final List<ParquetColumn> cursors = new ArrayList<>();
  private final MessageType whole;
  private ParquetFileReader reader;
  private long leftInGroup;

  ParquetRows(InputFile file, Configuration conf) throws IOException {
    super(file.name);
    this.file = file;
    this.conf = conf;
    try {
      reader = open();
    } catch (NullPointerException unknownType) {
      throw new CombException(name + " has a type, such as FLOAT16," + ADVICE);
    }
    count = reader.getRecordCount();
    whole = reader.getFileMetaData().getSchema();
    addFields(new String[0], whole);
  }

  private ParquetFileReader open() throws IOException {
    return ParquetFileReader.open(this, HadoopReadOptions.builder(conf).build());
  }

  private void addFields(String[] parents, GroupType group) {
    for (Type type : group.getFields()) {
      Field field = new Field(parents, type.getName(), hiveType(type));
      fields.add(field);
      if (field.type.startsWith("struct")) {
        addFields(field.path, type.asGroupType());
      }
    }
  }

  /** Near enough to tell which roles it can have, and whether it is a table's column. */
  @SuppressWarnings("deprecation")
  private static String hiveType(Type type) {
    String logical = String.valueOf(type.getOriginalType());
    if (type.isRepetition(Type.Repetition.REPEATED) || logical.equals("LIST")) {
      return "array<>";
    } else if (!type.isPrimitive()) {
      return logical.startsWith("MAP") ? "map<>" : "struct<>";
    }
    String physical = type.asPrimitiveType().getPrimitiveTypeName().name();
    if (physical.startsWith("FIXED") && !logical.equals("DECIMAL")) {
      return type.asPrimitiveType().getTypeLength() == 2 ? "FLOAT16 or binary" : "binary";
    }
    if (physical.equals("INT96") || logical.matches("DATE|TIMESTAMP.*")) {
      return logical.equals("DATE") ? "date" : "timestamp";
    } else if (logical.equals("DECIMAL")) {
      DecimalMetadata digits = type.asPrimitiveType().getDecimalMetadata();
      return "decimal(" + digits.getPrecision() + "," + digits.getScale() + ")";
    }
    String number =
        physical.replace("INT32", "int").replace("INT64", "bigint").toLowerCase(Locale.ROOT);
    return number.matches(Schema.NUMBERS) && logical.matches("null|INT_.*") ? number : "string";
  }

  @Override
  protected void restart() throws IOException {
    if (!cursors.isEmpty()) {
      reader.close();
      reader = open();
      leftInGroup = 0;
    }
    MessageType wanted = new MessageType("wanted");
    for (Field field : selected) {
      Type only = whole.getType(field.path);
      for (int depth = field.path.length - 1; depth > 0; depth--) {
        only = whole.getType(Arrays.copyOf(field.path, depth)).asGroupType().withNewFields(only);
      }
      wanted = wanted.union(new MessageType("wanted", only));
    }
    reader.setRequestedSchema(wanted);
  }

  @Override
  protected boolean read(List<List<@Nullable Object>> columns) throws IOException {
    if (leftInGroup == 0) {
      PageReadStore pages = count == 0 ? null : reader.readNextRowGroup();
      if (pages == null) {
        return false;
      }
      leftInGroup = pages.getRowCount();
      cursors.clear();
      for (Field field : selected) {
        ColumnDescriptor column = whole.getColumnDescription(field.path);
        cursors.add(new ParquetColumn(column, pages.getPageReader(column)));
      }
    }
    int rows = (int) Math.min(ROWS_AT_ONCE, leftInGroup);
    leftInGroup -= rows;
    for (int place = 0; place < columns.size(); place++) {
      cursors.get(place).read(rows, columns.get(place));
    }
    return true;
  }

  /** A file that fails is called damaged only if it has nothing that the library may lack. */
  @Override
  protected CombException explain(Throwable error) {
    String lacking =
        "BROTLI|LZO|LZ4|BYTE_STREAM_SPLIT" + (error.toString().contains("native") ? "|ZSTD" : "");
    for (ColumnChunkMetaData column : reader.getRowGroups().get(0).getColumns()) {
      Matcher used =
          Pattern.compile(lacking).matcher(column.getCodec() + " " + column.getEncodings());
      if (used.find()
          && selected.stream().anyMatch(at -> at.name.equals(column.getPath().toDotString()))) {
        return new CombException(name + " uses " + used.group() + " in a way" + ADVICE);
      }
    }
    return super.explain(error);
  }

  @Override
  public long getLength() {
    return file.length;
  }

  /** Parquet's own way to open a path would go through Hadoop's checksum files. */
  @Override
  public SeekableInputStream newStream() throws IOException {
    return HadoopStreams.wrap(InputFile.fileSystem(file.path, conf).open(file.path));
  }

  @Override
  public String toString() {
    return name;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
