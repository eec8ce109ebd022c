package comb.hive.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** Results in Hive's own types. A Java String can come out garbled (HIVE-28728); a Text cannot. */
public final class Writables {
  private Writables() {}

  /** For values of a type such as {@code struct<item:string,ratings:bigint>}. */
  public static ObjectInspector inspector(String type) {
    return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
        TypeInfoUtils.getTypeInfoFromTypeString(type));
  }

  /** {@link Bytes} stand for a string, and a list for an array or a struct. */
  public static @Nullable Object of(@Nullable Object value) {
    if (value == null || value instanceof Writable) {
      return value;
    } else if (value instanceof String) {
      // Text would encode it through a new buffer, which is slower.
      return new Text(((String) value).getBytes(UTF_8));
    } else if (value instanceof Bytes) {
      return text((Bytes) value);
    } else if (value instanceof Long) {
      return new LongWritable((Long) value);
    } else if (value instanceof Double) {
      return new DoubleWritable((Double) value);
    } else if (value instanceof Integer) {
      return new IntWritable((Integer) value);
    } else if (value instanceof Boolean) {
      return new BooleanWritable((Boolean) value);
    } else if (value instanceof byte[]) {
      return new BytesWritable((byte[]) value);
    } else if (value instanceof BigDecimal) {
      return new HiveDecimalWritable(HiveDecimal.create((BigDecimal) value));
    } else if (value instanceof Map) {
      Map<Object, Object> map = new LinkedHashMap<>();
      ((Map<?, ?>) value).forEach((key, each) -> map.put(of(key), of(each)));
      return map;
    }
    Collection<?> all = (Collection<?>) value;
    List<Object> list = new ArrayList<>(all.size());
    for (Object each : all) {
      list.add(of(each));
    }
    return list;
  }

  private static Text text(Bytes bytes) {
    Bytes valid = bytes.asShown();
    Text text = new Text();
    text.set(valid.array, valid.from, valid.length());
    return text;
  }
}
