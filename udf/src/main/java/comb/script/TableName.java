package comb.script;

import comb.common.CombException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The name of a table, as a user gave it, made safe to paste into HiveQL. */
public final class TableName {
  private static final Pattern FORM = Pattern.compile("(?:`?(\\w+)`?\\.)?`?(\\w+)`?");

  public final String database;
  public final String table;

  /** {@code current} is the database of a name that gives none. */
  public TableName(String written, String current) {
    Matcher form = FORM.matcher(written.trim());
    if (!form.matches()) {
      throw new CombException(
          CombException.quote(written)
              + " is no table name; write DATABASE.TABLE in letters, digits and underscores");
    }
    database = (form.group(1) == null ? current : form.group(1)).toLowerCase(Locale.ROOT);
    table = form.group(2).toLowerCase(Locale.ROOT);
  }

  public static String quote(String identifier) {
    return "`" + identifier.replace("`", "``") + "`";
  }

  public String quoted() {
    return quote(database) + "." + quote(table);
  }

  @Override
  public String toString() {
    return database + "." + table;
  }
}
