package comb.text.regex;

import comb.common.CombException;
import comb.text.unicode.CaseFolding;
import comb.text.unicode.CodePointSet;
import comb.text.unicode.Utf8;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the pieces of RE2 syntax that match one character: literals, escapes and classes. */
final class CharacterParser {
  private static final Pattern PERL_CLASS = Pattern.compile("\\\\[dswDSW]");
  private static final Pattern POSIX_CLASS = Pattern.compile("\\[:(\\^?)(\\w*):]");
  private static final Pattern UNICODE_CLASS =
      Pattern.compile("\\\\([pP])(?:\\{(\\^?)([^}]*)}|(.))");
  private static final Pattern OCTAL = Pattern.compile("0[0-7]{0,2}|[1-7][0-7]{1,2}");
  private static final Pattern HEXADECIMAL =
      Pattern.compile("x(?:(\\p{XDigit}{2})|\\{0*((?:10|\\p{XDigit})?\\p{XDigit}{1,4})})");
  private static final String CONTROL_LETTERS = "afnrtv";
  private static final String CONTROLS = "\007\f\n\r\t\013";

  private final RegexSource source;

  CharacterParser(RegexSource source) {
    this.source = source;
  }

  CodePointSet parse(boolean ignoreCase) {
    if (source.takes(".")) {
      return CodePointSet.ALL;
    }
    if (source.takes("[")) {
      return bracketed(ignoreCase);
    }
    CodePointSet named = escapedClass(ignoreCase);
    return named != null ? named : finish(CodePointSet.of(codePoint()), ignoreCase, false);
  }

  /** Cases are added first, so that a negated class leaves out every case of its members. */
  static CodePointSet finish(CodePointSet set, boolean ignoreCase, boolean negated) {
    CodePointSet widened = ignoreCase ? CaseFolding.widen(set) : set;
    return negated ? widened.complement() : widened;
  }

  private CodePointSet bracketed(boolean ignoreCase) {
    boolean negated = source.takes("^");
    BitSet members = new BitSet();
    // A ] in first place is a member.
    do {
      CodePointSet named = source.sees("[:") ? posixClass(ignoreCase) : escapedClass(ignoreCase);
      if (named != null) {
        named.addTo(members);
      } else {
        int first = member();
        int last = !source.sees("-]") && source.takes("-") ? member() : first;
        if (last < first) {
          throw source.error("a range in [ ] runs backwards");
        }
        members.set(first, last + 1);
      }
    } while (!source.takes("]"));
    return finish(CodePointSet.of(members), ignoreCase, negated);
  }

  private int member() {
    if (!source.hasMore()) {
      throw source.error("missing closing ]");
    }
    return codePoint();
  }

  private @Nullable CodePointSet posixClass(boolean ignoreCase) {
    Matcher token = source.take(POSIX_CLASS);
    if (token == null) {
      return null;
    }
    CodePointSet set = known(NamedClasses.named("[:" + token.group(2) + ":]"), token);
    return finish(set, ignoreCase, !token.group(1).isEmpty());
  }

  private @Nullable CodePointSet escapedClass(boolean ignoreCase) {
    if (!source.sees("\\")) {
      return null;
    }
    Matcher token = source.take(PERL_CLASS);
    if (token != null) {
      String name = token.group().toLowerCase(Locale.ROOT);
      return finish(
          known(NamedClasses.named(name), token), ignoreCase, !name.equals(token.group()));
    }
    token = source.take(UNICODE_CLASS);
    if (token == null) {
      return null;
    }
    String name = token.group(token.group(3) != null ? 3 : 4);
    boolean negated = token.group(1).equals("P") != "^".equals(token.group(2));
    return finish(known(NamedClasses.unicode(name), token), ignoreCase, negated);
  }

  private CodePointSet known(@Nullable CodePointSet set, Matcher token) {
    if (set == null) {
      throw source.error("unknown class " + CombException.quote(token.group()));
    }
    return set;
  }

  private int codePoint() {
    if (!source.takes("\\")) {
      return source.takeCodePoint();
    }
    if (!source.hasMore()) {
      throw source.error("it ends in a backslash; write \\\\ to match one");
    }
    Matcher number = source.take(OCTAL);
    if (number != null) {
      return Integer.parseInt(number.group(), 8);
    }
    number = source.take(HEXADECIMAL);
    if (number != null) {
      return Integer.parseInt(number.group(number.group(1) != null ? 1 : 2), 16);
    }
    int escaped = source.takeCodePoint();
    if (CONTROL_LETTERS.indexOf(escaped) >= 0) {
      return CONTROLS.charAt(CONTROL_LETTERS.indexOf(escaped));
    }
    if (escaped >= '1' && escaped <= '9') {
      throw source.error("RE2 syntax has no backreferences such as \\" + (char) escaped);
    }
    if (escaped < Utf8.ASCII_LIMIT && Character.isLetter(escaped)) {
      throw source.error("invalid escape \\" + (char) escaped);
    }
    return escaped;
  }
}
