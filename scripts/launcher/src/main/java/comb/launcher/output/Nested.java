package comb.launcher.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** An array, map or struct, in the JSON that Hive gives for it. */
public record Nested(String json) {
  /** Hive leaves a map's numeric keys and NaN without quotes. */
  public static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  /** An array of plain values with {@code separator} between them; anything else as JSON. */
  String join(String separator) {
    StringJoiner joined = new StringJoiner(separator);
    try (JsonParser parser = JSON.createParser(json)) {
      boolean isArray = parser.nextToken() == JsonToken.START_ARRAY;
      while (isArray && parser.nextToken().isScalarValue()) {
        joined.add(parser.getText());
      }
      return isArray && parser.currentToken() == JsonToken.END_ARRAY ? joined.toString() : json;
    } catch (IOException e) {
      return json;
    }
  }

  /**
   * An array's elements, or else keys and values in turn. Each is null, text or another such list.
   * No parser of JSON takes all that Hive writes, such as 1.5 for a key.
   */
  List<@Nullable Object> parts() {
    Deque<List<@Nullable Object>> outer = new ArrayDeque<>();
    List<@Nullable Object> parts = new ArrayList<>();
    for (int at = 1; at < json.length() - 1; at++) {
      int start = at;
      switch (json.charAt(at)) {
        case ',', ':' -> {}
        case '[', '{' -> {
          outer.push(parts);
          parts = new ArrayList<>();
        }
        case ']', '}' -> {
          outer.element().add(parts);
          parts = outer.pop();
        }
        case '"' -> {
          do {
            at += json.charAt(at) == '\\' ? 2 : 1;
          } while (json.charAt(at) != '"');
          String text = json.substring(start + 1, at);
          parts.add(text.contains("\\") ? StringEscapeUtils.unescapeJson(text) : text);
        }
        default -> {
          while (",:]}".indexOf(json.charAt(at + 1)) < 0) {
            at++;
          }
          parts.add(json.startsWith("null", start) ? null : json.substring(start, at + 1));
        }
      }
    }
    return parts;
  }

  /** As a string if it is not JSON after all, as with a map whose keys are arrays. */
  void write(JsonGenerator out) throws IOException {
    StringWriter strict = new StringWriter();
    try (JsonParser parser = JSON.createParser(json);
        JsonGenerator copy = JSON.createGenerator(strict)) {
      while (parser.nextToken() != null) {
        copy.copyCurrentEventExact(parser);
      }
    } catch (IOException e) {
      out.writeString(json);
      return;
    }
    out.writeRawValue(strict.toString());
  }
}
