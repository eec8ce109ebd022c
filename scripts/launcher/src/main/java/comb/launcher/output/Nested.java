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
import java.util.StringJoiner;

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
