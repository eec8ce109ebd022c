package comb.hive.input;

import comb.common.Bytes;
import comb.typed.Cells;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.hadoop.util.StringUtils;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.apache.parquet.schema.OriginalType;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * A simple column of one row group, as {@link Cells}. The library's own reader would decode a
 * dictionary's entry anew for each row. A time in nanoseconds stays a number, whose size says so.
 */
@SuppressWarnings("deprecation") // Hive 3's library has only the older names for logical types.
final class ParquetColumn {
  private static final long JULIAN_EPOCH = 2_440_588;

  private final ColumnDescriptor column;
  private final PrimitiveType type;
  private final PageReader pages;
  private final Object[] dictionary;
  private ValuesReader levels;
  private Supplier<Object> values;
  private @Nullable RunLengthBitPackingHybridDecoder entries;
  private int left;

  ParquetColumn(ColumnDescriptor column, PageReader pages) throws IOException {
    this.column = column;
    this.pages = pages;
    type = column.getPrimitiveType();
    DictionaryPage known = pages.readDictionaryPage();
    left = known == null ? 0 : known.getDictionarySize();
    BytesInput bytes = known == null ? BytesInput.empty() : known.getBytes();
    ValuesReader all = open(Encoding.PLAIN, ValuesType.VALUES, bytes.toInputStream());
    dictionary = Stream.generate(cells(all)).limit(left).toArray();
    nextPage();
  }

  void read(int rows, List<@Nullable Object> cells) throws IOException {
    int present = column.getMaxDefinitionLevel();
    for (int row = 0; row < rows; row++, left--) {
      while (left == 0) {
        nextPage();
      }
      boolean isNull = levels.readInteger() < present;
      cells.add(isNull ? null : entries == null ? values.get() : dictionary[entries.readInt()]);
    }
  }

  private void nextPage() throws IOException {
    DataPage page = pages.readPage();
    left = page.getValueCount();
    ByteBufferInputStream data;
    Encoding encoding;
    if (page instanceof DataPageV1) {
      data = ((DataPageV1) page).getBytes().toInputStream();
      encoding = ((DataPageV1) page).getValueEncoding();
      levels = open(((DataPageV1) page).getDlEncoding(), ValuesType.DEFINITION_LEVEL, data);
    } else {
      data = ((DataPageV2) page).getData().toInputStream();
      encoding = ((DataPageV2) page).getDataEncoding();
      BytesInput runs = ((DataPageV2) page).getDefinitionLevels();
      runs = BytesInput.concat(BytesInput.fromInt((int) runs.size()), runs);
      levels = open(Encoding.RLE, ValuesType.DEFINITION_LEVEL, runs.toInputStream());
    }
    int width = encoding.usesDictionary() && data.available() > 0 ? data.read() : 0;
    entries = encoding.usesDictionary() ? new RunLengthBitPackingHybridDecoder(width, data) : null;
    values = entries == null ? cells(open(encoding, ValuesType.VALUES, data)) : Object::new;
  }

  private ValuesReader open(Encoding encoding, ValuesType kind, ByteBufferInputStream in)
      throws IOException {
    ValuesReader reader = encoding.getValuesReader(column, kind);
    reader.initFromPage(left, in);
    return reader;
  }

  private Supplier<Object> cells(ValuesReader in) {
    switch (type.getPrimitiveTypeName()) {
      case INT32:
        boolean isUnsigned = type.getOriginalType() == OriginalType.UINT_32;
        return whole(isUnsigned ? () -> Integer.toUnsignedLong(in.readInteger()) : in::readInteger);
      case INT64:
        return whole(in::readLong);
      case FLOAT:
        return in::readFloat;
      case DOUBLE:
        return in::readDouble;
      case BOOLEAN:
        return () -> Cells.of(String.valueOf(in.readBoolean()));
      default:
        return () -> cell(in.readBytes().getBytes());
    }
  }

  private Supplier<Object> whole(LongSupplier value) {
    switch (String.valueOf(type.getOriginalType())) {
      case "DECIMAL":
        return () -> BigDecimal.valueOf(value.getAsLong(), type.getDecimalMetadata().getScale());
      case "UINT_64":
        return () -> Cells.of(Long.toUnsignedString(value.getAsLong()));
      case "DATE":
        return () -> Instant.EPOCH.plus(value.getAsLong(), ChronoUnit.DAYS);
      case "TIMESTAMP_MILLIS":
        return () -> Instant.ofEpochMilli(value.getAsLong());
      case "TIMESTAMP_MICROS":
        return () -> Instant.EPOCH.plus(value.getAsLong(), ChronoUnit.MICROS);
      default:
        return value::getAsLong;
    }
  }

  private Object cell(byte[] bytes) {
    ByteBuffer parts = ByteBuffer.wrap(bytes);
    if (type.getOriginalType() == OriginalType.DECIMAL) {
      return new BigDecimal(new BigInteger(bytes), type.getDecimalMetadata().getScale());
    } else if (type.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.BINARY) {
      return new Bytes(bytes);
    } else if (type.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.INT96) {
      long nanoseconds = parts.order(ByteOrder.LITTLE_ENDIAN).getLong();
      return Instant.ofEpochSecond((parts.getInt() - JULIAN_EPOCH) * 24 * 60 * 60, nanoseconds);
    }
    // Hive 3's library cannot say whether sixteen bytes are a UUID.
    UUID id = bytes.length == 16 ? new UUID(parts.getLong(), parts.getLong()) : null;
    return Cells.of(id == null ? StringUtils.byteToHexString(bytes) : id.toString());
  }
}
