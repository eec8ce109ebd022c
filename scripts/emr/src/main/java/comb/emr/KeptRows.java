package comb.emr;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import comb.launcher.Failure;
import comb.launcher.output.Nested;
import comb.launcher.output.Rows;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A result that a script kept as JSON lines, with the values that JDBC would have given. */
final class KeptRows {
  private final List<String> columns = new ArrayList<>();
  private final List<String> types = new ArrayList<>();
  private final JsonParser parser;

  /** Each line of {@code described} is a column's name, a tab and its Hive type. */
  KeptRows(List<String> described, JsonParser parser) {
    this.parser = parser;
    for (String line : described) {
      columns.add(line.split("\t", 2)[0]);
      types.add(line.split("\t", 2)[1]);
    }
  }

  Rows with(Supplier<String> attachment) {
    return new Rows(
        columns,
        types,
        Stream.generate(this::next).takeWhile(Objects::nonNull).iterator(),
        attachment);
  }

  private @Nullable Object @Nullable [] next() {
    try {
      if (parser.nextToken() == null) {
        return null;
      }
      @Nullable Object[] values = new Object[columns.size()];
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        int column = columns.indexOf(name);
        if (parser.nextToken() != JsonToken.VALUE_NULL) {
          values[column] = value(types.get(column));
        }
      }
      return values;
    } catch (IOException e) {
      throw new Failure(
          "the result is damaged at line %s; run the job again",
          parser.currentLocation().getLineNr());
    }
  }

  private Object value(String type) throws IOException {
    if (parser.currentToken().isStructStart()) {
      StringWriter json = new StringWriter();
      try (JsonGenerator copy = Nested.JSON.createGenerator(json)) {
        do {
          // As written, since a double would lose a decimal's digits.
          if (parser.currentToken().isNumeric()) {
            copy.writeNumber(parser.getText());
          } else {
            copy.copyCurrentEvent(parser);
          }
        } while (!copy.getOutputContext().inRoot() && parser.nextToken() != null);
      }
      return new Nested(json.toString());
    }
    String text = parser.getText();
    return switch (type) {
      case "tinyint", "smallint", "int" -> Integer.valueOf(text);
      case "bigint" -> Long.valueOf(text);
      case "float", "double" -> Double.valueOf(text);
      case "boolean" -> Boolean.valueOf(text);
      default -> type.startsWith("decimal") ? new BigDecimal(text) : text;
    };
  }
}
