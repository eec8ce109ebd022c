package comb.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import comb.common.ByteScanner;
import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Decoding;
import comb.common.Workers;
import comb.delimited.Columns;
import comb.delimited.Role;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** A JSON object on each line. The columns are the keys of the first lines. */
public final class JsonLines extends RowText {
  /**
   * The first line may be cut short, but opens no array. Python prints single quotes, and jq --seq
   * starts with RS.
   */
  private static final Pattern START =
      Pattern.compile("((?!\\s*\\[)[^\\n]*\\n)??[\\s\\x1E]*\\{\\s*[\"']");

  private static final int LINES_PER_STEP = 500;

  private final String file;
  private final Chunker chunker = new Chunker(1 << 20, false);
  private final Set<String> keys = new LinkedHashSet<>();
  private final Map<String, Integer> places = new HashMap<>();

  /** The first lines have no key for these, so a later line must have none either. */
  private final Set<Role> lacking = EnumSet.of(Role.RATING, Role.TIME);

  private final String encodingOption;
  private final Workers workers;
  private boolean hasChunk;

  public JsonLines(String file, InputStream text, Columns columns, Workers workers)
      throws IOException {
    this.file = file;
    this.workers = workers;
    encodingOption = columns.option.replace("columns", "encoding");
    chunker.open(file, text, 0, Long.MAX_VALUE);
    hasChunk = chunker.next();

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
    lacking.removeIf(
        role ->
            !columns.roles.contains(role)
                || (role == Role.RATING ? columns.areGiven() : columns.isGiven(role))
                || names.stream().anyMatch(name -> names(name, role)));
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
    } else if (!keys.contains(key)) {
      lacking.stream().filter(role -> names(key, role)).forEach(role -> refuseLate(key, role));
    }
  }

  private void refuseLate(String key, Role role) {
    throw new CombException(
        String.format(
            "%s: its first lines lack the key %s that later ones have; remove the lines without it, or %s with --columns %s=-",
            file,
            CombException.quote(key),
            role == Role.RATING ? "read events" : "ignore it",
            role.label()));
  }

  private static boolean names(String key, Role role) {
    return role.fit(Role.plain(key)) > 0;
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

  /** Gives each value, and then whether the line was one whole object. */
  private boolean parse(Bytes line, BiConsumer<String, String> values) {
    String text = new String(line.array, line.from, line.length(), UTF_8);
    if (text.indexOf('\uFFFD') >= 0 && !Decoding.isUtf8(line)) {
      throw new CombException(
          file
              + " is JSON, but not in UTF-8; name its charset, as in "
              + encodingOption
              + " windows-1252");
    }
    try (JsonReader json = new JsonReader(new StringReader(text.trim()))) {
      // Python writes NaN for a missing number.
      json.setStrictness(Strictness.LENIENT);
      json.beginObject();
      while (json.hasNext()) {
        values.accept(json.nextName(), value(json));
      }
      json.endObject();
      return json.peek() == JsonToken.END_DOCUMENT;
    } catch (IOException | IllegalStateException notAnObject) {
      return false;
    }
  }

  /** An object or an array is spelled out, so it can be an id, but is no rating and no time. */
  private static String value(JsonReader json) throws IOException {

    switch (json.peek()) {
      case NULL:
        json.nextNull();
        return MISSING;
      case BOOLEAN:
        return String.valueOf(json.nextBoolean());
      case BEGIN_ARRAY:
        StringJoiner values = new StringJoiner(",", "[", "]");
        for (json.beginArray(); json.hasNext(); ) {
          values.add(value(json));
        }
        json.endArray();
        return values.toString();
      case BEGIN_OBJECT:
        StringJoiner pairs = new StringJoiner(",", "{", "}");
        for (json.beginObject(); json.hasNext(); ) {
          pairs.add(json.nextName() + ":" + value(json));
        }
        json.endObject();
        return pairs.toString();
      default:
        return json.nextString();
    }
  }
}
