package comb.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import comb.common.ByteScanner;
import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Workers;
import comb.delimited.Columns;
import comb.delimited.Role;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** A JSON object on each line. The columns are the keys of the first lines. */
public final class JsonLines extends RowText {
  private static final Pattern START = Pattern.compile("\\s*\\{\\s*\"");

  private static final int LINES_PER_STEP = 500;

  private final String file;
  private final Chunker chunker = new Chunker(1 << 20, false);
  private final Map<String, Integer> places = new HashMap<>();
  private final boolean lacksRating;
  private final Workers workers;
  private boolean hasChunk;

  public JsonLines(String file, InputStream text, Columns columns, Workers workers)
      throws IOException {
    this.file = file;
    this.workers = workers;
    chunker.open(file, text, 0, Long.MAX_VALUE);
    hasChunk = chunker.next();
    Set<String> keys = new LinkedHashSet<>();
    for (Bytes line : lines()) {
      parse(line, (key, value) -> keys.add(key));
    }
    if (keys.isEmpty()) {
      throw new CombException(
          file + " is JSON, but not with one object on each line; convert it with jq -c .");
    }
    List<String> names = new ArrayList<>(keys);
    for (int column : addHeader(names, columns)) {
      places.put(names.get(column), places.size());
    }
    lacksRating =
        columns.roles.contains(Role.RATING)
            && !columns.areGiven()
            && names.stream().noneMatch(JsonLines::isRating);
  }

  public static boolean starts(Peeked text) {
    return START.matcher(text.letters()).lookingAt();
  }

  @Override
  protected boolean addRows() throws IOException {
    if (!hasChunk) {
      return false;
    }
    List<Bytes> lines = lines();
    String[][] rows = new String[lines.size()][];
    workers.forEach(
        (rows.length + LINES_PER_STEP - 1) / LINES_PER_STEP,
        (worker, step) -> {
          for (int i = step * LINES_PER_STEP;
              i < Math.min(rows.length, (step + 1) * LINES_PER_STEP);
              i++) {
            rows[i] = values(lines.get(i));
          }
        });
    for (int i = 0; i < rows.length; i++) {
      for (String value : rows[i]) {
        add(value);
      }
      if (rows[i].length == 0) {
        // As one field it is a bad line, or a blank one.
        add(lines.get(i).array, lines.get(i).from, lines.get(i).length());
      }
      endRow();
    }
    hasChunk = chunker.next();
    return true;
  }

  /** None if the line is no object. */
  private String[] values(Bytes line) {
    String[] values = new String[places.size()];
    Arrays.fill(values, MISSING);
    return parse(line, (key, value) -> keep(key, value, values)) ? values : new String[0];
  }

  private void keep(String key, String value, String[] values) {
    Integer place = places.get(key);
    if (place != null) {
      values[place] = value;
    } else if (lacksRating && isRating(key)) {
      throw new CombException(
          file
              + ": its first lines lack the key "
              + CombException.quote(key)
              + " that later ones have; remove the lines without it, or read events with --columns rating=-");
    }
  }

  private static boolean isRating(String key) {
    return Role.RATING.fit(Role.plain(key)) > 0;
  }

  private List<Bytes> lines() {
    Bytes chunk = chunker.chunk();
    ByteScanner scanner = new ByteScanner(chunk.array);
    List<Bytes> lines = new ArrayList<>();
    for (int start = 0, end; start < chunk.to; start = end + 1) {
      end = scanner.findLineFeed(start, chunk.to);
      lines.add(new Bytes(chunk.array, start, end));
    }
    return lines;
  }

  /** Gives each simple value, and then whether the line was one whole object. */
  private static boolean parse(Bytes line, BiConsumer<String, String> values) {
    try (JsonReader json =
        new JsonReader(new StringReader(new String(line.array, line.from, line.length(), UTF_8)))) {
      // Python writes NaN for a missing number.
      json.setStrictness(Strictness.LENIENT);
      json.beginObject();
      while (json.hasNext()) {
        String key = json.nextName();
        JsonToken kind = json.peek();
        if (kind == JsonToken.STRING || kind == JsonToken.NUMBER) {
          values.accept(key, json.nextString());
        } else {
          json.skipValue();
          values.accept(key, MISSING);
        }
      }
      json.endObject();
      return json.peek() == JsonToken.END_DOCUMENT;
    } catch (IOException | IllegalStateException notAnObject) {
      return false;
    }
  }
}
