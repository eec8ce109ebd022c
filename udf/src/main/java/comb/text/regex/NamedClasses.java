package comb.text.regex;

import comb.text.unicode.CodePointSet;
import java.lang.Character.UnicodeScript;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

  /** In Java's syntax. GNU grep knows all alphabets in these, where RE2 knows only ASCII. */
  private static final Map<String, String> POSIX = new HashMap<>();

  static final CodePointSet ASCII_WORD = define("09AZ__az", "[:word:]", "\\w");

  static {
    define("09", "[:digit:]", "\\d");
    define("\t\n\f\r  ", "\\s");
    define("09AFaf", "[:xdigit:]");
    define("\0\177", "[:ascii:]");
    String unbroken = "\\x85\\xA0\\u2007\\u202F";
    POSIX.put("[:space:]", "[\\s&&[^" + unbroken + "]]");
    POSIX.put("[:blank:]", "[\\p{Blank}&&[^" + unbroken + "]]");
    POSIX.put("[:graph:]", "[\\p{Graph}\\xA0\\u2007\\u202F]");
    POSIX.put("[:punct:]", "[[\\p{Graph}\\xA0\\u2007\\u202F]&&\\P{Alnum}]");
    POSIX.put("[:alpha:]", "[\\p{Alnum}&&[^0-9]]");
    POSIX.put("[:cntrl:]", "[\\p{Cntrl}\\p{Zl}\\p{Zp}]");
    Stream.of("Alnum", "Upper", "Lower", "Print")
        .forEach(
            name -> POSIX.put("[:" + name.toLowerCase(Locale.ROOT) + ":]", "\\p{" + name + "}"));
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
  static @Nullable CodePointSet named(String name) {
    return POSIX.containsKey(name)
        ? UNICODE.computeIfAbsent(name, NamedClasses::posix)
        : ASCII.get(name);
  }

  private static CodePointSet posix(String name) {
    Matcher members = Pattern.compile(POSIX.get(name), Pattern.UNICODE_CHARACTER_CLASS).matcher("");
    return CodePointSet.where(
        each ->
            Character.isDefined(each)
                && members.reset(new String(Character.toChars(each))).matches());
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
