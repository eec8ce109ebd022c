package org.apache.hadoop.hive.ql.exec;

import java.util.ArrayList;
import java.util.List;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.Serializer;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.io.Output;

/**
 * Shadows Hive 3's nested class of this name, which reflects on a field that only Java 8 has. A
 * sublist travels as a plain list.
 */
@SuppressWarnings("checkstyle:TypeName")
final class SerializationUtilities$ArrayListSubListSerializer extends Serializer<List<?>> {
  @Override
  public void write(Kryo kryo, Output output, List<?> list) {
    output.writeInt(list.size());
    list.forEach(element -> kryo.writeClassAndObject(output, element));
  }

  @Override
  public List<?> read(Kryo kryo, Input input, Class<List<?>> type) {
    List<Object> list = new ArrayList<>();
    kryo.reference(list);
    for (int left = input.readInt(); left > 0; left--) {
      list.add(kryo.readClassAndObject(input));
    }
    return list;
  }
}
