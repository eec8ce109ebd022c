package comb.typed;

import org.apache.commons.lang3.ArrayUtils;

/** A column of a table or of a typed file, or a field inside one. */
public final class Field {
  public final String[] path;

  /** The path, with dots. */
  public final String name;

  /** As Hive would call it. */
  public final String type;

  public Field(String[] parents, String own, String type) {
    path = ArrayUtils.add(parents, own);
    name = String.join(".", path);
    this.type = type;
  }

  boolean isNested() {
    return path.length > 1;
  }
}
