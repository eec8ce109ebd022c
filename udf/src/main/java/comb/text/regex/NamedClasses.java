package comb.text.regex;

import comb.text.unicode.CodePointSet;
import java.lang.Character.UnicodeScript;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The sets of characters that RE2 syntax has names for. */
final class NamedClasses {
  /** Indexed by {@link Character#getType}. RE2 has no category for unassigned code points. */
  private static final List<String> CATEGORIES =
      Arrays.asList(
          "--", "Lu", "Ll", "Lt", "Lm", "Lo", "Mn", "Me", "Mc", "Nd", "Nl", "No", "Zs", "Zl", "Zp",
          "Cc", "Cf", "--", "Co", "Cs", "Pd", "Ps", "Pe", "Pc", "Po", "Sm", "Sc", "Sk", "So", "Pi",
          "Pf");

  private static final Map<String, CodePointSet> ASCII = new HashMap<>();
  private static final Map<String, CodePointSet> UNICODE = new ConcurrentHashMap<>();

  static final CodePointSet ASCII_WORD = define("09AZ__az", "[:word:]", "\\w");

  static {
    define("09", "[:digit:]", "\\d");
    define("\t\n\f\r  ", "\\s");
    define("\t\r  ", "[:space:]");
    define("\t\t  ", "[:blank:]");
    define("09AZaz", "[:alnum:]");
    define("AZaz", "[:alpha:]");
    define("az", "[:lower:]");
    define("AZ", "[:upper:]");
    define("09AFaf", "[:xdigit:]");
    define("!/:@[`{~", "[:punct:]");
    define("!~", "[:graph:]");
    define(" ~", "[:print:]");
    define("\0\037\177\177", "[:cntrl:]");
    define("\0\177", "[:ascii:]");
  }

  private NamedClasses() {}

  /** Each two characters of {@code ranges} are the first and the last of a range. */
  private static CodePointSet define(String ranges, String... names) {
    BitSet members = new BitSet();
    for (int i = 0; i < ranges.length(); i += 2) {
      members.set(ranges.charAt(i), ranges.charAt(i + 1) + 1);
    }
    CodePointSet set = CodePointSet.of(members);
    for (String name : names) {
      ASCII.put(name, set);
    }
    return set;
  }

  /** A class such as {@code \d} or {@code [:alpha:]}. */
  static @Nullable CodePointSet ascii(String name) {
    return ASCII.get(name);
  }

  /** A general category such as {@code L} or {@code Lu}, or a script such as {@code Greek}. */
  static @Nullable CodePointSet unicode(String name) {
    if (name.equals("Any")) {
      return CodePointSet.ALL;
    }
    if (name.matches("[A-Z][a-z]?") && CATEGORIES.stream().anyMatch(c -> c.startsWith(name))) {
      return UNICODE.computeIfAbsent(name, NamedClasses::category);
    }
    for (UnicodeScript script : UnicodeScript.values()) {
      if (script.name().equalsIgnoreCase(name)) {
        return UNICODE.computeIfAbsent(script.name(), unused -> script(script));
      }
    }
    return null;
  }

  private static CodePointSet category(String name) {
    return CodePointSet.where(member -> CATEGORIES.get(Character.getType(member)).startsWith(name));
  }

  private static CodePointSet script(UnicodeScript script) {
    return CodePointSet.where(
        member -> Character.isDefined(member) && UnicodeScript.of(member) == script);
  }
}
