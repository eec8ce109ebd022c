package comb.launcher.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON object on each line. */
final class JsonLayout implements Layout {
  @Override
  public void write(Rows rows, Writer out) throws IOException {
    List<String> columns = rows.columns();
    JsonGenerator json = Nested.JSON.createGenerator(out).setRootValueSeparator(null);
    json.disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);
    for (@Nullable Object[] values : rows) {
      json.writeStartObject();
      for (int column = 0; column < values.length; column++) {
        json.writeFieldName(columns.get(column));
        Object value = values[column];
        if (value instanceof Nested nested) {
          nested.write(json);
        } else if (value instanceof List<?> texts) {
          json.writeArray(texts.toArray(new String[0]), 0, texts.size());
        } else if (value instanceof Double number && Double.isFinite(number)) {
          json.writeNumber(Cells.text(number, ""));
        } else {
          json.writeObject(value);
        }
      }
      json.writeEndObject();
      json.writeRaw('\n');
      json.flush();
    }
  }
}
