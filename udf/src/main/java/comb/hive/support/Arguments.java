package comb.hive.support;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getBoolean;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getDouble;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getLong;

import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.Delimiter;
import comb.ratings.RatingValue;
import comb.typed.Cells;
import comb.typed.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * Checks a call's arguments when the query compiles. A function takes its parameters from here in
 * order; those after {@link #restAreOptional} may be left out.
 */
public final class Arguments {
  public static final String STRINGS = "string|(var)?char\\(.*";
  private static final String WHOLE_NUMBERS = "(tiny|small|big)?int";

  public final String function;
  private final ObjectInspector[] given;
  private int taken;
  private boolean optional;

  public Arguments(Class<?> function, ObjectInspector[] given) {
    this.function = nameOf(function);
    this.given = given;
  }

  public static String nameOf(Class<?> function) {
    return function.getAnnotation(Description.class).name();
  }

  public void restAreOptional() {
    optional = true;
  }

  public boolean hasMore() {
    return taken < given.length;
  }

  /** A string's UTF-8, or a chunk's bytes, without a copy. */
  public Parameter<Bytes> text(String name) {
    return primitive(name, "a string", STRINGS + "|binary", Values::bytes);
  }

  public Parameter<Bytes> binary(String name) {
    return primitive(name, "binary", "binary", Values::bytes);
  }

  /** A binary value, or the name that set_aside gave it. A task reads that file once. */
  public Parameter<Bytes> large(String name) {
    Map<String, Bytes> files = new HashMap<>();
    return nextType().equals("string")
        ? primitive(
            name,
            "a string",
            STRINGS,
            (value, type) ->
                files.computeIfAbsent(Values.bytes(value, type).text(), Reports::takeUp))
        : binary(name);
  }

  public Parameter<String> string(String name) {
    return primitive(name, "a string", STRINGS, (value, type) -> Values.bytes(value, type).text());
  }

  public Parameter<Long> whole(String name) {
    return primitive(name, "a whole number", WHOLE_NUMBERS, (value, type) -> getLong(value, type));
  }

  public Parameter<Double> number(String name) {
    return primitive(name, "a number", Schema.NUMBERS, (value, type) -> getDouble(value, type));
  }

  public Parameter<Boolean> flag(String name) {
    return primitive(name, "a boolean", "boolean", (value, type) -> getBoolean(value, type));
  }

  /** Any simple value, as one of the {@link Cells}. */
  public Parameter<Object> id(String name) {
    return primitive(name, "a string or a number", Schema.SIMPLE, Values::cell);
  }

  public Parameter<Object> time() {
    return primitive("time", "a number, a string or a time", Schema.TIMES, Values::cell);
  }

  /** A number as a {@link RatingValue}. */
  public Parameter<Long> millionths(String name) {
    String label = "rating " + name + " of " + function;
    return primitive(
        name,
        "a number",
        Schema.NUMBERS,
        (value, type) -> RatingValue.of(Values.cell(value, type), Delimiter.NONE, label));
  }

  /** A struct of simple values: each as text, by its name. */
  public Parameter<Map<String, @Nullable String>> fields(String name) {
    StructObjectInspector type =
        (StructObjectInspector) next(name, "a named_struct of simple values", "struct<[^<]*>");
    return parameter(name, type, value -> Values.fields(value, Objects.requireNonNull(type)));
  }

  /** A constant: an array of strings, or one string with a value on each line. Empty if NULL. */
  public List<String> constantStrings(String name) {
    String types = STRINGS + "|array<(" + STRINGS + "|void)>";
    ObjectInspector type = next(name, "a string or an array of strings", types);
    Object value = constant(name, type);
    List<String> strings = new ArrayList<>();
    if (value != null && type instanceof ListObjectInspector) {
      for (Object each : ((ListObjectInspector) type).getList(value)) {
        if (each != null) {
          strings.add(each.toString());
        }
      }
    } else if (value != null) {
      strings.addAll(Arrays.asList(value.toString().split("\n", -1)));
    }
    return strings;
  }

  /** A constant, as text; null if it is NULL or left out. */
  public @Nullable String constantString(String name) {
    return constantText(name, next(name, "a string", STRINGS));
  }

  /** A simple constant of any type, as text; null if it is NULL or left out. */
  public @Nullable String constantValue(String name) {
    return constantText(name, next(name, "a simple value", STRINGS + "|boolean|" + Schema.NUMBERS));
  }

  /** Hive's name for the type of the argument that comes next. */
  public String nextType() {
    return hasMore() ? given[taken].getTypeName() : "void";
  }

  public int constantCount(String name, int most) {
    String text = constantText(name, next(name, "a whole number", WHOLE_NUMBERS));
    Long count = text == null ? null : Long.valueOf(text);
    if (count == null || count < 1 || count > most) {
      throw new CombException(label(name) + " must be from 1 to " + most + ", got " + count);
    }
    return count.intValue();
  }

  /** False if it is NULL or left out. */
  public boolean constantFlag(String name) {
    return Boolean.parseBoolean(constantText(name, next(name, "a boolean", "boolean")));
  }

  /** Gives what {@code binder} makes of a call's arguments. It must take them all. */
  public static <T> T bind(
      Class<?> function, ObjectInspector[] given, Function<Arguments, T> binder)
      throws UDFArgumentException {
    try {
      Arguments arguments = new Arguments(function, given);
      T bound = binder.apply(arguments);
      if (arguments.hasMore()) {
        int most = arguments.taken;
        throw new CombException(
            "%s: takes at most %s argument%s, got %s",
            arguments.function, most, most == 1 ? "" : "s", given.length);
      }
      return bound;
    } catch (CombException e) {
      throw new UDFArgumentException(e.getMessage());
    }
  }

  private @Nullable String constantText(String name, @Nullable ObjectInspector type) {
    return Objects.toString(constant(name, type), null);
  }

  private @Nullable Object constant(String name, @Nullable ObjectInspector type) {
    if (type != null && !(type instanceof ConstantObjectInspector)) {
      throw new CombException(label(name) + " must be a constant");
    }
    return type == null ? null : ((ConstantObjectInspector) type).getWritableConstantValue();
  }

  /** {@code types} is a regular expression for the names of those that {@code reader} takes. */
  public <T> Parameter<T> primitive(
      String name,
      String wanted,
      String types,
      BiFunction<Object, PrimitiveObjectInspector, T> reader) {
    PrimitiveObjectInspector type = (PrimitiveObjectInspector) next(name, wanted, types);
    return parameter(name, type, value -> reader.apply(value, Objects.requireNonNull(type)));
  }

  private <T> Parameter<T> parameter(
      String name, @Nullable ObjectInspector type, Function<Object, T> reader) {
    return new Parameter<>(type, taken - 1, label(name), reader);
  }

  /** The next argument's type, or null if it was left out or is a bare NULL. */
  private @Nullable ObjectInspector next(String name, String wanted, String types) {
    String type = nextType();
    if (++taken > given.length && !optional) {
      throw new CombException(label(name) + " is missing");
    }
    if (!type.matches("void|" + types)) {
      throw new CombException(label(name) + " must be " + wanted + ", got " + type);
    }
    return type.equals("void") ? null : given[taken - 1];
  }

  private String label(String name) {
    return function + ": argument " + taken + " (" + name + ")";
  }
}
