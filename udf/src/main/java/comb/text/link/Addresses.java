package comb.text.link;

import static comb.text.link.Characters.at;
import static comb.text.link.Characters.isOneOf;
import static comb.text.link.Characters.isUnspaced;
import static comb.text.link.Characters.isWordPart;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads an e-mail address. Autolink takes every local part that the standard allows, and with it
 * the {@code to=} of a log or a whole Japanese sentence; this takes only what people use.
 */
final class Addresses {
  private static final int LONGEST_LOCAL_PART = 64;

  // None is a top-level domain: logo@2x.png and getty@tty1.service are names of files.
  private static final Pattern FILE_ENDING =
      Pattern.compile("png|jpe?g|gif|svg|webp|avif|js|css|service");
  private static final Pattern REMOTE_PATH = Pattern.compile(":(?:~|[\\w.-]{0,64}/)");
  private static final Pattern PORT_OR_PATH = Pattern.compile(":[0-9]{2,5}(?![\\w:.-])|/\\w");
  private static final Pattern PASSWORD = Pattern.compile("(?i)pass(?:wd|word)?|pwd?|secret");
  private static final Pattern ENCODED_SEPARATOR =
      Pattern.compile("%(?:2[02Cc]|3[A-Da-d]|0[AaDd])");

  private Addresses() {}

  /** The address around an {@code @}, starting no earlier than {@code floor}. */
  static @Nullable Match around(String text, int floor, int sign) {
    if (!isInLocalPart(at(text, sign - 1)) || isOneOf(at(text, sign - 1), ".'")) {
      return null;
    }
    int end = Hosts.end(text, sign + 1);
    if (!Hosts.isDomain(text, sign + 1, end)) {
      return null;
    }
    int start = localPartStart(text, floor, sign, at(text, end));
    String domain = text.substring(sign + 1, end).toLowerCase(Locale.ROOT);
    if (start == sign
        || at(text, start - 1) == '@'
        || FILE_ENDING.matcher(domain.substring(domain.lastIndexOf('.') + 1)).matches()
        || isLogin(text, start, sign, end)) {
      return null;
    }
    return new Match(Link.email(StrayBytes.show(text.substring(start, sign + 1) + domain)), end);
  }

  static boolean startsAt(String text, int start) {
    int sign = start;
    while (sign - start < LONGEST_LOCAL_PART && isInLocalPart(at(text, sign))) {
      sign++;
    }
    return at(text, sign) == '@' && around(text, start, sign) != null;
  }

  /** Returns {@code sign} if there is no local part. {@code closer} follows the address. */
  private static int localPartStart(String text, int floor, int sign, char closer) {
    int start = sign;
    int quote = -1;
    while (start > floor && isInLocalPart(text.charAt(start - 1)) && !followsBreak(text, start)) {
      if (sign - --start > 2 * LONGEST_LOCAL_PART) {
        return sign;
      }
      quote = text.charAt(start) == '\'' ? start : quote;
    }
    // Python puts a letter before the opening quote.
    if (closer == '\'' && quote >= 0 && quote - start <= 1) {
      start = quote;
    }
    String opening = closer == '_' ? ".'-+%_" : ".'-+%";
    while (start < sign && isOneOf(text.charAt(start), opening)) {
      start++;
    }
    return start;
  }

  private static boolean followsBreak(String text, int index) {
    return text.startsWith("..", index - 2)
        || (at(text, index - 3) == '%' && isAt(ENCODED_SEPARATOR, text, index - 3));
  }

  private static boolean isInLocalPart(char character) {
    return (isWordPart(character) && !isUnspaced(character)) || isOneOf(character, "._-+'%");
  }

  /** A colon before an address is usually a label's, so a login needs another sign as well. */
  private static boolean isLogin(String text, int start, int sign, int end) {
    if (Schemes.isAt(text, start - "mailto:".length(), "mailto:")) {
      return false;
    }
    if (at(text, end) == ':' && isAt(REMOTE_PATH, text, end)) {
      return true;
    }
    return at(text, start - 1) == ':'
        && (isAt(PORT_OR_PATH, text, end) || PASSWORD.matcher(text).region(start, sign).matches());
  }

  private static boolean isAt(Pattern pattern, String text, int index) {
    return pattern.matcher(text).region(index, text.length()).lookingAt();
  }
}
