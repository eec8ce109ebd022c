package comb.text.link;

import static comb.text.link.Characters.GAP;
import static comb.text.link.Characters.at;
import static comb.text.link.Characters.isOneOf;
import static java.util.stream.Collectors.toMap;

import comb.common.Decoding;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.translate.EntityArrays;
import org.jspecify.annotations.Nullable;

/**
 * Undoes the escapes of JSON, HTML, logs, Markdown and LaTeX, all in one pass: a line does not say
 * which it uses, and they often come nested.
 */
final class Unescaper {
  private static final int LONGEST_BYTE_RUN = 240;
  private static final int DEEPEST_NESTING = 8;
  static final int LONGEST_ESCAPE = 4 * LONGEST_BYTE_RUN + 64;

  private static final char ESCAPE = 0x1B;
  private static final Pattern COLOUR = Pattern.compile("\\[[0-9;]{0,40}[mK]");
  private static final Pattern SPELLED_ESCAPE = Pattern.compile("(?:033|e)(?=\\[)");
  private static final Pattern TILDE = Pattern.compile("(?:~|textasciitilde)\\{}");
  private static final Pattern ENTITY =
      Pattern.compile("(?:#([0-9]{1,7})|#[xX](\\p{XDigit}{1,6})|[A-Za-z][A-Za-z0-9]{1,7});");
  private static final Map<String, Character> ENTITIES = entities();

  private final String source;
  private final StringBuilder plain;
  private int position;

  Unescaper(String source, StringBuilder plain) {
    this.source = source;
    this.plain = plain;
  }

  /** Copies all that starts before {@code limit}, and returns where it stopped. */
  int copyUpTo(int limit) {
    while (position < limit) {
      if (highByte(position) >= 0) {
        copyBytes();
        continue;
      }
      int codePoint = source.codePointAt(position);
      position += Character.charCount(codePoint);
      if (codePoint == '\\') {
        codePoint = afterBackslash();
      }
      if (codePoint == '&') {
        codePoint = afterAmpersand();
      }
      if (codePoint == ESCAPE) {
        skip(COLOUR);
      }
      append(codePoint);
    }
    return position;
  }

  private int afterBackslash() {
    // JSON inside JSON doubles its backslashes.
    for (int count = 1; count < DEEPEST_NESTING && at(source, position) == '\\'; count++) {
      if (highByte(position) >= 0) {
        return GAP;
      }
      position++;
    }
    char first = at(source, position);
    if (first == 'u' || first == 'x') {
      return afterCodeLetter(first == 'u' ? 4 : 2);
    }
    if (isOneOf(first, "~t") && skip(TILDE) != null) {
      return '~';
    }
    if (isOneOf(first, "0e") && skip(SPELLED_ESCAPE) != null) {
      return ESCAPE;
    }
    if (isOneOf(first, "/_&%#$~=:?@.-+*!()")) {
      position++;
      return first;
    }
    if (isOneOf(first, "nrt")) {
      position++;
    }
    return GAP;
  }

  private int afterCodeLetter(int digits) {
    int code = hexadecimal(position + 1, digits);
    if (code < 0) {
      return GAP;
    }
    position += 1 + digits;
    if (Character.isHighSurrogate((char) code) && source.startsWith("\\u", position)) {
      char low = (char) hexadecimal(position + 2, 4);
      if (Character.isLowSurrogate(low)) {
        position += 6;
        return Character.toCodePoint((char) code, low);
      }
    }
    return code;
  }

  /** An entity needs its semicolon here, or a query's {@code &copy=2} would be one. */
  private int afterAmpersand() {
    int codePoint = '&';
    for (int depth = 0; depth < DEEPEST_NESTING && codePoint == '&'; depth++) {
      Matcher entity = skip(ENTITY);
      if (entity == null) {
        break;
      }
      Character named = ENTITIES.get("&" + entity.group());
      if (named != null) {
        codePoint = named;
      } else if (entity.group(1) != null) {
        codePoint = Integer.parseInt(entity.group(1));
      } else if (entity.group(2) != null) {
        codePoint = Integer.parseInt(entity.group(2), 16);
      } else {
        position = entity.start();
        break;
      }
    }
    return codePoint;
  }

  /** Web servers log UTF-8 in the notation that decoding gives to stray bytes: both come here. */
  private void copyBytes() {
    byte[] run = new byte[LONGEST_BYTE_RUN];
    int length = 0;
    for (; length < run.length && highByte(position) >= 0; position += 4) {
      run[length++] = (byte) highByte(position);
    }
    String decoded = Decoding.utf8(run, 0, length);
    if (decoded.indexOf('\\') < 0) {
      decoded.codePoints().forEach(this::append);
    } else if (isAmidAscii() && StrayBytes.mayBeLetters(Arrays.copyOf(run, length))) {
      for (int index = 0; index < length; index++) {
        plain.append(StrayBytes.hide(run[index]));
      }
    } else {
      plain.append(GAP);
    }
  }

  private boolean isAmidAscii() {
    return at(source, position) < 0x80
        && (plain.length() == 0 || plain.charAt(plain.length() - 1) < 0x80);
  }

  /** The byte from 0x80 up that is spelled out at an index, or -1. */
  private int highByte(int index) {
    int value = source.startsWith("\\x", index) ? hexadecimal(index + 2, 2) : -1;
    return value >= 0x80 ? value : -1;
  }

  private int hexadecimal(int start, int digits) {
    int value = 0;
    for (int index = start; index < start + digits; index++) {
      int digit = Character.digit(at(source, index), 16);
      if (digit < 0) {
        return -1;
      }
      value = value * 16 + digit;
    }
    return value;
  }

  private @Nullable Matcher skip(Pattern pattern) {
    Matcher matcher = pattern.matcher(source).region(position, source.length());
    if (!matcher.lookingAt()) {
      return null;
    }
    position = matcher.end();
    return matcher;
  }

  private void append(int codePoint) {
    plain.appendCodePoint(Characters.isAllowed(codePoint) ? codePoint : GAP);
  }

  private static Map<String, Character> entities() {
    return Stream.of(
            EntityArrays.BASIC_UNESCAPE,
            EntityArrays.APOS_UNESCAPE,
            EntityArrays.ISO8859_1_UNESCAPE,
            EntityArrays.HTML40_EXTENDED_UNESCAPE)
        .flatMap(table -> table.entrySet().stream())
        .collect(toMap(entry -> entry.getKey().toString(), entry -> entry.getValue().charAt(0)));
  }
}
