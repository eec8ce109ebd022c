package comb.hive.ratings;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getDouble;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getLong;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getString;

import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.BadLine;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Values;
import comb.ratings.RatingTime;
import comb.ratings.RatingValue;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;

/** Ratings and times as arguments. */
public final class RatingArguments {
  private static final String NUMBERS_AND_STRINGS = Arguments.NUMBERS + "|" + Arguments.STRINGS;

  private RatingArguments() {}

  /** In millionths. */
  public static Parameter<Long> number(Arguments arguments, String name) {
    String label = RatingValue.label(false);
    return arguments.primitive(
        name,
        "a number",
        Arguments.NUMBERS,
        (value, type) -> {
          try {
            return millionths(value, type, label);
          } catch (BadLine bad) {
            throw new CombException(arguments.function + ": " + bad.reason());
          }
        });
  }

  /** In millionths. Reading it throws {@link BadLine} if it is no rating. */
  static Parameter<Long> numberOrText(Arguments arguments, boolean isStrength) {
    String label = RatingValue.label(isStrength);
    return arguments.primitive(
        "rating",
        "a number or a string",
        NUMBERS_AND_STRINGS,
        (value, type) -> {
          long millionths = millionths(value, type, label);
          if (isStrength) {
            return RatingValue.strength(millionths);
          }
          return millionths == 0 ? RatingValue.unlessLost(0, getString(value, type)) : millionths;
        });
  }

  /** As a {@link RatingTime}. */
  static Parameter<Long> time(Arguments arguments) {
    return arguments.primitive(
        "time",
        "a number, a string or a time",
        NUMBERS_AND_STRINGS + "|date|timestamp.*",
        RatingArguments::instant);
  }

  private static long millionths(Object value, PrimitiveObjectInspector type, String label) {
    switch (type.getPrimitiveCategory()) {
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
      case DOUBLE:
        return RatingValue.of(getDouble(value, type), label);
      default:
        // As they print: widened to a double, the float 1234.1 is 1234.099976.
        return RatingValue.parse(getString(value, type).trim(), label);
    }
  }

  private static long instant(Object value, PrimitiveObjectInspector type) {
    switch (type.getPrimitiveCategory()) {
      case INT:
      case LONG:
        return RatingTime.ofNumber(getLong(value, type), 0);
      case FLOAT:
      case DOUBLE:
        return RatingTime.ofNumber(getDouble(value, type));
      case TIMESTAMPLOCALTZ:
        TimestampTZ instant = (TimestampTZ) type.getPrimitiveJavaObject(value);
        return RatingTime.of(instant.getEpochSecond(), instant.getNanos());
      case DATE:
      case TIMESTAMP:
        Timestamp time = PrimitiveObjectInspectorUtils.getTimestamp(value, type);
        return RatingTime.of(time.toEpochSecond(), time.getNanos());
      default:
        Bytes text = Values.bytes(value, type);
        return RatingTime.parse(text.array, text.from, text.to);
    }
  }
}
