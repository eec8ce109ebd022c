package comb.ratings.parsing;

import static comb.common.CombException.quote;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Decoding;
import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Fields;
import comb.delimited.Head;
import comb.delimited.Ids;
import comb.delimited.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The titles of items, read from one or more whole files. */
public final class Catalogue {
  private final List<Delimiter> delimiters;
  public final Columns columns;

  /** How the files were read, for the account. */
  public final Set<String> readings = new HashSet<>();

  private final Map<String, String> titles = new HashMap<>();
  private @Nullable String lastFile;

  /** The arguments are the user's {@code --items-delimiter} and {@code --items-columns}, if any. */
  public Catalogue(@Nullable String delimiter, @Nullable String columns) {
    this.delimiters = Delimiter.candidates(delimiter, "--items-delimiter", false);
    this.columns = new Columns(columns, "--items-columns", Role.LISTED_ITEM, Role.TITLE);
  }

  /** Reads a file of UTF-8, and gives the titles by id that no earlier file has given. */
  public Map<String, String> read(String file, Bytes text) {
    lastFile = file;
    CatalogueLayout layout =
        new CatalogueLayout(file, Head.under(delimiters, file, text, columns), columns);
    Map<String, String> added = new LinkedHashMap<>();
    Fields line = new Fields(layout.delimiter, true);
    int number = layout.firstLine;
    for (int at = text.from + layout.start; at < text.to; number += line.lines) {
      at = line.split(text.array, at, text.to);
      try {
        if (!line.isBlank() && !layout.isHeader(line)) {
          layout.check(line);
          int from = line.starts[layout.item];
          String item =
              Decoding.utf8(
                  line.bytes,
                  from,
                  Ids.end(line.bytes, from, line.ends[layout.item], Role.LISTED_ITEM));
          String title = line.text(layout.title);
          boolean isNull = layout.delimiter == Delimiter.CONTROL_A && title.equals("\\N");
          if (!isNull && add(item, title)) {
            added.put(item, title);
          }
        }
      } catch (BadLine bad) {
        throw new CombException(file + ", line " + number + ": " + bad.reason());
      } catch (CombException e) {
        throw new CombException(file + ", line " + number + ": " + CombException.cause(e));
      }
    }
    layout.checkTitles(added.values());
    if (!added.isEmpty()) {
      readings.add("titles " + layout.reading);
    }
    return added;
  }

  /** Call it after the last file. Some files of a folder may be empty, but not all. */
  public void checkNotEmpty() {
    if (lastFile != null && titles.isEmpty()) {
      throw new CombException(lastFile + " holds no titles; give --items a file of ids and titles");
    }
  }

  /** Whether the item has only now got a title. Throws {@link BadLine} if it had another. */
  private boolean add(String item, String title) {
    if (title.isEmpty()) {
      return false;
    }
    String earlier = titles.putIfAbsent(item, title);
    if (earlier != null && !earlier.equals(title)) {
      throw new BadLine(listedTwice(item, earlier, title));
    }
    return earlier == null;
  }

  private static String listedTwice(String item, String title, String other) {
    return String.format(
        "item %s is listed twice, as %s and as %s; keep one, or check that --items is the catalogue",
        quote(item), quote(title), quote(other));
  }
}
