package comb.launcher.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit.MICROS;
import static org.apache.parquet.schema.Type.Repetition.OPTIONAL;
import static org.apache.parquet.schema.Type.Repetition.REQUIRED;

import comb.launcher.Failure;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZUtil;
import org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/**
 * A column of a result, or a part of a nested one: its type in Parquet, and how its values get
 * there. Parquet stores only the leaves. With each goes its repetition, which is the depth of the
 * list that it continues, and its definition, which counts what is present on the way down to it.
 */
final class ParquetField {
  final Type type;
  private final TypeInfo hive;
  private final List<ParquetField> parts = new ArrayList<>();

  /** How many lists and maps it is inside. */
  private final int depth;

  private @Nullable ColumnWriter column;

  private ParquetField(String name, TypeInfo hive, Type.Repetition need, int depth) {
    this.hive = hive;
    this.depth = depth;
    Types.GroupBuilder<? extends Type> group = Types.buildGroup(need);
    if (hive instanceof ListTypeInfo list) {
      parts.add(new ParquetField("element", list.getListElementTypeInfo(), OPTIONAL, depth + 1));
      group
          .as(LogicalTypeAnnotation.listType())
          .repeatedGroup()
          .addFields(types(parts))
          .named("list");
    } else if (hive instanceof MapTypeInfo map) {
      parts.add(new ParquetField("key", map.getMapKeyTypeInfo(), REQUIRED, depth + 1));
      parts.add(new ParquetField("value", map.getMapValueTypeInfo(), OPTIONAL, depth + 1));
      group
          .as(LogicalTypeAnnotation.mapType())
          .repeatedGroup()
          .addFields(types(parts))
          .named("key_value");
    } else if (hive instanceof StructTypeInfo struct) {
      parts.addAll(of(struct.getAllStructFieldNames(), struct.getAllStructFieldTypeInfos(), depth));
      group.addFields(types(parts));
    }
    type =
        hive instanceof PrimitiveTypeInfo leaf ? leaf(leaf, need).named(name) : group.named(name);
  }

  static List<ParquetField> of(Rows rows) {
    List<TypeInfo> types = new ArrayList<>();
    for (String type : rows.types()) {
      String name = rows.columns().get(types.size());
      if (type.matches("array|map|struct")) {
        throw new Failure(
            "Parquet needs to know what the column %s holds, which a server tells only those who may add a jar and set hive.exec.post.hooks; choose --format jsonl",
            name);
      } else if (type.matches(".*[<,:](binary|interval_day_time)[,>].*")) {
        throw new Failure(
            "Hive garbles binary and intervals inside the column %s; put base64() or string() around that part",
            name);
      }
      types.add(TypeInfoUtils.getTypeInfoFromTypeString(type));
    }
    return of(rows.columns(), types, 0);
  }

  private static List<ParquetField> of(List<String> names, List<TypeInfo> types, int depth) {
    List<ParquetField> fields = new ArrayList<>();
    for (String name : names) {
      // Readers find a field by its name, most of them in any case.
      if (names.stream().filter(name::equalsIgnoreCase).count() > 1) {
        throw new Failure("Parquet takes no two columns named %s; rename one with AS", name);
      }
      fields.add(new ParquetField(name, types.get(fields.size()), OPTIONAL, depth));
    }
    return fields;
  }

  static Type[] types(List<ParquetField> fields) {
    return fields.stream().map(field -> field.type).toArray(Type[]::new);
  }

  private static Types.PrimitiveBuilder<PrimitiveType> leaf(
      PrimitiveTypeInfo hive, Type.Repetition need) {
    PrimitiveCategory kind = hive.getPrimitiveCategory();
    Types.PrimitiveBuilder<PrimitiveType> leaf =
        Types.primitive(
            switch (kind) {
              case BOOLEAN -> PrimitiveTypeName.BOOLEAN;
              case BYTE, SHORT, INT, DATE -> PrimitiveTypeName.INT32;
              case LONG, TIMESTAMP, TIMESTAMPLOCALTZ -> PrimitiveTypeName.INT64;
              case FLOAT -> PrimitiveTypeName.FLOAT;
              case DOUBLE -> PrimitiveTypeName.DOUBLE;
              case DECIMAL -> PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
              default -> PrimitiveTypeName.BINARY;
            },
            need);
    if (hive instanceof DecimalTypeInfo decimal) {
      return leaf.length(ParquetHiveSerDe.PRECISION_TO_BYTE_COUNT[decimal.precision() - 1])
          .as(LogicalTypeAnnotation.decimalType(decimal.scale(), decimal.precision()));
    }
    return switch (kind) {
      case BOOLEAN, INT, LONG, FLOAT, DOUBLE, BINARY -> leaf;
      case BYTE -> leaf.as(LogicalTypeAnnotation.intType(Byte.SIZE, true));
      case SHORT -> leaf.as(LogicalTypeAnnotation.intType(Short.SIZE, true));
      case DATE -> leaf.as(LogicalTypeAnnotation.dateType());
      // Nanoseconds would reach only from 1677 to 2262.
      case TIMESTAMP -> leaf.as(LogicalTypeAnnotation.timestampType(false, MICROS));
      case TIMESTAMPLOCALTZ -> leaf.as(LogicalTypeAnnotation.timestampType(true, MICROS));
      default -> leaf.as(LogicalTypeAnnotation.stringType());
    };
  }

  /** Takes a writer for each of its leaves, when a row group starts. */
  void open(Iterator<ColumnWriter> writers) {
    column = type.isPrimitive() ? writers.next() : null;
    parts.forEach(part -> part.open(writers));
  }

  /** {@code above} is the definition of what holds the value. */
  void write(@Nullable Object value, int repetition, int above) {
    boolean isKey = type.isRepetition(REQUIRED);
    int definition = isKey ? above : above + 1;
    if (value == null && isKey) {
      throw new Failure("Parquet allows no NULL as a map's key; put coalesce() around the key");
    } else if (value == null) {
      writeNothing(repetition, above);
    } else if (column != null) {
      writeLeaf(column, value, repetition, definition);
    } else {
      List<?> values = value instanceof Nested nested ? nested.parts() : (List<?>) value;
      writeParts(values, repetition, definition);
    }
  }

  private void writeParts(List<?> values, int repetition, int definition) {
    if (hive instanceof StructTypeInfo) {
      for (int part = 0; part < parts.size(); part++) {
        parts.get(part).write(values.get(2 * part + 1), repetition, definition);
      }
    } else if (values.isEmpty()) {
      writeNothing(repetition, definition);
    } else {
      for (int at = 0; at < values.size(); at++) {
        parts
            .get(at % parts.size())
            .write(values.get(at), at < parts.size() ? repetition : depth + 1, definition + 1);
      }
    }
  }

  private void writeNothing(int repetition, int definition) {
    if (column != null) {
      column.writeNull(repetition, definition);
    }
    for (ParquetField part : parts) {
      part.writeNothing(repetition, definition);
    }
  }

  /** Inside a nested value, even a number comes as text. */
  private void writeLeaf(ColumnWriter to, Object value, int repetition, int definition) {
    switch (type.asPrimitiveType().getPrimitiveTypeName()) {
      case BOOLEAN -> to.write(Boolean.parseBoolean(value.toString()), repetition, definition);
      case INT32 -> to.write((int) whole(value), repetition, definition);
      case INT64 -> to.write(whole(value), repetition, definition);
      case FLOAT -> to.write(Float.parseFloat(value.toString()), repetition, definition);
      case DOUBLE ->
          to.write(
              value instanceof Double number ? number : Double.parseDouble(value.toString()),
              repetition,
              definition);
      default -> to.write(Binary.fromConstantByteArray(bytes(value)), repetition, definition);
    }
  }

  private long whole(Object value) {
    if (value instanceof Number number) {
      return number.longValue();
    }
    String text = value.toString();
    return switch (((PrimitiveTypeInfo) hive).getPrimitiveCategory()) {
      case DATE -> Date.valueOf(text).toEpochDay();
      case TIMESTAMP -> {
        Timestamp time = Timestamp.valueOf(text);
        yield microseconds(Instant.ofEpochSecond(time.toEpochSecond(), time.getNanos()));
      }
      case TIMESTAMPLOCALTZ ->
          microseconds(TimestampTZUtil.parse(text).getZonedDateTime().toInstant());
      default -> Long.parseLong(text);
    };
  }

  private static long microseconds(Instant time) {
    return time.getEpochSecond() * 1_000_000 + time.getNano() / 1000;
  }

  private byte[] bytes(Object value) {
    String text = value.toString();
    if (hive instanceof DecimalTypeInfo decimal) {
      byte[] digits = new BigDecimal(text).setScale(decimal.scale()).unscaledValue().toByteArray();
      byte[] padded = new byte[type.asPrimitiveType().getTypeLength()];
      Arrays.fill(padded, (byte) (digits[0] < 0 ? -1 : 0));
      System.arraycopy(digits, 0, padded, padded.length - digits.length, digits.length);
      return padded;
    }
    return type.getLogicalTypeAnnotation() == null
        ? Base64.getDecoder().decode(text)
        : text.getBytes(UTF_8);
  }
}
