package comb.hive.support;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getDouble;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getLong;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getString;

import comb.common.Bytes;
import comb.ratings.RatingTime;
import comb.ratings.RatingValue;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.io.BinaryComparable;

/** Hive's values as plain Java ones; the reverse of {@link Writables}. */
final class Values {
  private Values() {}

  static Bytes bytes(Object value, PrimitiveObjectInspector type) {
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

  static long millionths(Object value, PrimitiveObjectInspector type) {
    switch (type.getPrimitiveCategory()) {
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
      case DOUBLE:
        return RatingValue.of(getDouble(value, type));
      default:
        // As they print: widened to a double, the float 1234.1 is 1234.099976.
        return RatingValue.parse(getString(value, type).trim());
    }
  }

  static long time(Object value, PrimitiveObjectInspector type) {
    switch (type.getPrimitiveCategory()) {
      case INT:
      case LONG:
        return RatingTime.ofNumber(getLong(value, type));
      case FLOAT:
      case DOUBLE:
        return RatingTime.ofNumber(getDouble(value, type));
      case DATE:
      case TIMESTAMP:
      case TIMESTAMPLOCALTZ:
        Timestamp time = PrimitiveObjectInspectorUtils.getTimestamp(value, type);
        return RatingTime.of(time.toEpochSecond(), time.getNanos() / 1000);
      default:
        Bytes text = bytes(value, type);
        return RatingTime.parse(text.array, text.from, text.to);
    }
  }

  static <T> List<T> list(
      Object value,
      ListObjectInspector type,
      BiFunction<Object, PrimitiveObjectInspector, T> reader) {
    PrimitiveObjectInspector elements =
        (PrimitiveObjectInspector) type.getListElementObjectInspector();
    return type.getList(value).stream()
        .filter(Objects::nonNull)
        .map(each -> reader.apply(each, elements))
        .collect(Collectors.toList());
  }
}
