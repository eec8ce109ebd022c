package comb.typed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Decoding;
import comb.common.Slices;
import comb.common.Workers;
import comb.delimited.BadLine;
import comb.delimited.Role;
import comb.files.Chunker;
import comb.files.Peeked;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A JSON object on each line. The fields are the keys of the first lines. */
public final class JsonLines extends Records {
  /**
   * The first line may be cut short, but opens no array. Python prints single quotes, and jq --seq
   * starts with RS.
   */
  private static final Pattern START =
      Pattern.compile("((?!\\s*\\[)[^\\n]*\\n)??[\\s\\x1E]*\\{\\s*[\"']");

  /** MongoDB writes a value as an object with one of these keys. */
  private static final Pattern WRAPPER = Pattern.compile("\\$(oid|uuid|date|number\\w+)");

  private static final String OBJECT = " is an object, so name a field of it after a dot";

  private final Chunker chunker = new Chunker(1 << 20, false);

  /** Where each field's cell goes, or -1. */
  private final Map<String, Integer> places = new HashMap<>();

  private final String encodingOption;
  private final Workers workers;
  private boolean isAtStart;

  public JsonLines(String name, InputStream text, String columnsOption, Workers workers)
      throws IOException {
    super(name);
    this.workers = workers;
    encodingOption = columnsOption.replace("columns", "encoding");
    chunker.open(name, text, 0, Long.MAX_VALUE);
    chunker.next();
    rows(chunker.chunk());
    if (fields.isEmpty()) {
      throw new CombException(
          name + " is JSON, but not with one object on each line; convert it with jq -c .");
    }
  }

  public static boolean starts(Peeked text) {
    return START.matcher(text.letters()).lookingAt();
  }

  @Override
  protected void restart() {
    isAtStart = true;
    fields.forEach(field -> places.put(field.name, selected.indexOf(field)));
  }

  @Override
  protected boolean read(List<List<@Nullable Object>> columns) throws IOException {
    if (!isAtStart && !chunker.next()) {
      return false;
    }
    isAtStart = false;
    List<Bytes> slices = Slices.of(chunker.chunk());
    List<List<@Nullable Object[]>> rows =
        new ArrayList<>(Collections.nCopies(slices.size(), new ArrayList<>()));
    workers.forEach(slices.size(), (worker, at) -> rows.set(at, rows(slices.get(at))));
    for (int place = 0; place < columns.size(); place++) {
      int column = place;
      rows.forEach(slice -> slice.forEach(row -> columns.get(column).add(row[column])));
    }
    // So that the first chunk can be read again.
    return schema != null;
  }

  private List<@Nullable Object[]> rows(Bytes text) {
    return Slices.lines(text).stream().map(this::cells).collect(Collectors.toList());
  }

  private @Nullable Object[] cells(Bytes line) {
    String text = new String(line.array, line.from, line.length(), UTF_8).trim();
    if (text.indexOf('\uFFFD') >= 0 && !Decoding.isUtf8(line)) {
      throw new CombException(
          "%s is JSON, but not in UTF-8; name its charset, as in %s windows-1252",
          name, encodingOption);
    }
    @Nullable Object[] cells = new Object[selected.size()];
    try (JsonReader json = new JsonReader(new StringReader(text))) {
      // Python writes NaN for a missing number.
      json.setStrictness(Strictness.LENIENT);
      readObject(json, "", cells);
      if (json.peek() == JsonToken.END_DOCUMENT) {
        return cells;
      }
    } catch (IOException | IllegalStateException notAnObject) {
      // As below.
    }
    BadLine bad = new BadLine("%s is not one whole JSON object", CombException.quote(text));
    Arrays.fill(cells, text.isEmpty() ? Batch.BLANK : bad);
    return cells;
  }

  private void readObject(JsonReader json, String parent, @Nullable Object[] cells)
      throws IOException {
    for (json.beginObject(); json.hasNext(); ) {
      String key = json.nextName();
      boolean wraps = key.startsWith("$") && WRAPPER.matcher(key).matches();
      String path = parent.isEmpty() ? key : wraps ? parent : parent + "." + key;
      Integer known = places.get(path);
      int place = known == null ? meet(parent, key, path) : known;
      JsonToken token = json.peek();
      boolean isSimple = token != JsonToken.BEGIN_OBJECT && token != JsonToken.BEGIN_ARRAY;
      if (place >= 0 && !isSimple) {
        cells[place] = new BadLine(path + (token == JsonToken.BEGIN_ARRAY ? " is a list" : OBJECT));
      }
      if (token == JsonToken.BEGIN_OBJECT) {
        readObject(json, path, cells);
      } else if (place < 0 || !isSimple || token == JsonToken.NULL) {
        json.skipValue();
      } else {
        boolean isFlag = token == JsonToken.BOOLEAN;
        cells[place] = Cells.of(isFlag ? String.valueOf(json.nextBoolean()) : json.nextString());
      }
    }
    json.endObject();
  }

  /** A rating or a time that only later lines have would be lost without a word. */
  private int meet(String parent, String key, String path) {
    if (selected.isEmpty()) {
      fields.add(
          new Field(parent.isEmpty() ? new String[0] : new String[] {parent}, key, "string"));
      places.put(path, -1);
    }
    Role role = Role.TIME.knows(key) && parent.isEmpty() ? Role.TIME : Role.RATING;
    if (schema != null && schema.lacks(role) && role.knows(key)) {
      throw new CombException(
          "%s: its first lines lack the key %s that later ones have; remove the lines without it, or %s with --columns %s=-",
          name,
          CombException.quote(path),
          role == Role.RATING ? "read events" : "ignore it",
          role.label());
    }
    return -1;
  }
}
