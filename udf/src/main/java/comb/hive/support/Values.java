package comb.hive.support;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getString;

import comb.common.Bytes;
import comb.typed.Cells;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.io.BinaryComparable;
import org.jspecify.annotations.Nullable;

/** Hive's values as plain Java ones; the reverse of {@link Writables}. */
public final class Values {
  private Values() {}

  public static Bytes bytes(Object value, PrimitiveObjectInspector type) {
    Object writable = type.getPrimitiveWritableObject(value);
    if (writable instanceof BinaryComparable) {
      BinaryComparable bytes = (BinaryComparable) writable;
      return new Bytes(bytes.getBytes(), 0, bytes.getLength());
    }
    // A char(n) is padded with spaces, which are no part of its value.
    String text = getString(value, type);
    return new Bytes(
        (type.getTypeName().startsWith("char") ? text.replaceFirst(" +$", "") : text)
            .getBytes(StandardCharsets.UTF_8));
  }

  /** As one of the {@link Cells}. */
  public static Object cell(Object value, PrimitiveObjectInspector type) {
    switch (type.getPrimitiveCategory()) {
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
        return PrimitiveObjectInspectorUtils.getLong(value, type);
      case FLOAT:
      case DOUBLE:
        return type.getPrimitiveJavaObject(value);
      case DECIMAL:
        // Spark calls every decimal a decimal(38,18), to which its inspector would cut this one.
        Object number = value instanceof HiveDecimal ? value : type.getPrimitiveJavaObject(value);
        return ((HiveDecimal) number).bigDecimalValue();
      case TIMESTAMPLOCALTZ:
        return ((TimestampTZ) type.getPrimitiveJavaObject(value)).getZonedDateTime().toInstant();
      case DATE:
      case TIMESTAMP:
        return time(type.getPrimitiveJavaObject(value), value, type);
      default:
        return bytes(value, type);
    }
  }

  /** Spark has Hive 2, whose times are the JDK's. */
  private static Instant time(Object plain, Object value, PrimitiveObjectInspector type) {
    if (plain instanceof java.sql.Timestamp) {
      return ((java.sql.Timestamp) plain).toInstant();
    } else if (plain instanceof java.sql.Date) {
      return ((java.sql.Date) plain).toLocalDate().atStartOfDay().toInstant(ZoneOffset.UTC);
    }
    Timestamp time = PrimitiveObjectInspectorUtils.getTimestamp(value, type);
    return Instant.ofEpochSecond(time.toEpochSecond(), time.getNanos());
  }

  static Map<String, @Nullable String> fields(Object value, StructObjectInspector type) {
    Map<String, @Nullable String> fields = new LinkedHashMap<>();
    for (StructField field : type.getAllStructFieldRefs()) {
      fields.put(
          field.getFieldName(),
          getString(
              type.getStructFieldData(value, field),
              (PrimitiveObjectInspector) field.getFieldObjectInspector()));
    }
    return fields;
  }
}
