package comb.hive.input;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.script.Domain;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How a {@link FileTable} is to be read: its properties, or what a job puts in their place. */
public final class TableSettings {
  public static final String PATH = "path";
  public static final String VARIABLE = "variable";
  public static final String DELIMITER = "delimiter";
  public static final String COLUMNS = "columns";
  public static final String ENCODING = "encoding";
  public static final String EVENTS = "events";
  public static final String TIMES = "times";
  public static final String MAX_BAD_LINES = "max_bad_lines";
  public static final String SHARDS = "shards";
  public static final String MAIL = "mail";

  /** Whether the table has its {@link FileTable#optionalColumn}. */
  public static final String WIDE = "wide";

  /** Where a job has put its {@link FileList}. */
  public static final String LIST = "list";

  /** Where a path without a scheme starts from. */
  static final String FOLDER = "folder";

  static final String HANDLER = "storage_handler";

  private static final String KIND = "the settings of a table";

  private final Map<String, String> values = new TreeMap<>();

  static TableSettings of(Properties table) {
    // Hive keeps the table's own columns under the plain name.
    TableSettings settings = new TableSettings().with(COLUMNS, table.getProperty("file_columns"));
    for (String name : Arrays.asList(PATH, VARIABLE, DELIMITER, ENCODING, EVENTS, MAX_BAD_LINES)) {
      settings.with(name, table.getProperty(name));
    }
    return settings;
  }

  public TableSettings with(String name, @Nullable Object value) {
    if (value != null && !value.toString().isEmpty()) {
      values.put(name, value.toString());
    }
    return this;
  }

  public @Nullable String get(String name) {
    return values.get(name);
  }

  /** Checks the value; {@code absent} stands in if there is none. */
  public Object get(String name, Domain domain, Object absent) {
    String value = values.get(name);
    return value == null ? absent : domain.parse(value, "the property " + name);
  }

  public boolean flag(String name) {
    return (Boolean) get(name, Domain.FLAG, false);
  }

  /** The name of the setting under which a job leaves those for one of its variables. */
  public static String key(String variable) {
    return "comb.input." + variable;
  }

  /** For a Hadoop setting, in which plain text could be taken for a variable. */
  public String encode() {
    Packer out = new Packer();
    values.forEach((name, value) -> out.string(name).string(value));
    return Base64.getEncoder().encodeToString(out.finish(KIND));
  }

  static TableSettings decode(String encoded) {
    TableSettings settings = new TableSettings();
    Unpacker in = new Unpacker(new Bytes(Base64.getDecoder().decode(encoded)), KIND);
    while (in.hasMore()) {
      settings.with(in.string(), in.string());
    }
    return settings;
  }
}
