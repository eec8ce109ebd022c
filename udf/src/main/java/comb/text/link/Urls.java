package comb.text.link;

import static comb.common.CombException.quote;
import static comb.text.link.Characters.GAP;
import static comb.text.link.Characters.at;
import static comb.text.link.Characters.isOneOf;
import static comb.text.link.Characters.isWordPart;
import static org.apache.commons.lang3.CharUtils.isAsciiAlphanumeric;
import static org.apache.commons.lang3.CharUtils.isAsciiNumeric;

import comb.common.CombException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a URL up to its port, and lower-cases the parts in which case means nothing. */
final class Urls {
  private static final int LONGEST = 1 << 20;

  /** Reading passes the limit, or punctuation there would look like the end of the URL. */
  static final int LONGEST_READ = LONGEST + 1024;

  private static final String WWW = "www.";
  private static final int LONGEST_PUNCTUATION = 16;
  private static final int LONGEST_USER_INFO = 4096;
  private static final Pattern IPV6 =
      Pattern.compile("\\[[\\p{XDigit}:.]{2,45}(?:%[\\w.-]{1,32})?]");

  private Urls() {}

  static @Nullable Match aroundColon(String text, int floor, int colon) {
    if (!text.startsWith("://", colon)) {
      return null;
    }
    int start = Schemes.start(text, floor, colon);
    if (start == colon || Schemes.isAt(text, start, "mailto:")) {
      return null;
    }
    int userInfo = colon + 3;
    int host = userInfoEnd(text, userInfo);
    int hostEnd = hostEnd(text, host);
    boolean isLocalPath = at(text, host) == '/' && at(text, host + 1) != GAP;
    if (hostEnd == host && !isLocalPath) {
      return null;
    }
    String head = lowerCase(text, start, userInfo) + text.substring(userInfo, host);
    return finish(text, start, head + lowerCase(text, host, hostEnd), hostEnd);
  }

  static @Nullable Match fromWww(String text, int start) {
    if (!Schemes.isAt(text, start, WWW) || isWithinName(text, start)) {
      return null;
    }
    int domain = start + WWW.length();
    int end = Hosts.end(text, domain);
    if (!Hosts.isDomain(text, domain, end) || Addresses.startsAt(text, start)) {
      return null;
    }
    return finish(text, start, lowerCase(text, start, end), end);
  }

  private static boolean isWithinName(String text, int start) {
    char previous = at(text, start - 1);
    return isAsciiAlphanumeric(previous)
        || (isOneOf(previous, "./-_@") && isAsciiAlphanumeric(at(text, start - 2)));
  }

  /** The index after the last {@code @} of the user info, or {@code start} if there is none. */
  private static int userInfoEnd(String text, int start) {
    int end = start;
    // People leave a password's punctuation unescaped. After a host or port, it ends the URL.
    boolean isInPassword = false;
    for (int index = start; index < start + LONGEST_USER_INFO; index++) {
      char character = at(text, index);
      if (character == '@') {
        end = index + 1;
        isInPassword = false;
      } else if (character == ':') {
        isInPassword |= end == start && !isPortAt(text, index);
      } else if (character == GAP || character == '/' || !(isInPassword || isInUser(character))) {
        break;
      }
    }
    return end;
  }

  private static boolean isInUser(char character) {
    return (isWordPart(character) && !Characters.isUnspaced(character))
        || isOneOf(character, "-._~%!$&*+=");
  }

  private static boolean isPortAt(String text, int colon) {
    int end = portEnd(text, colon);
    return end > colon && !isInUser(at(text, end));
  }

  private static int hostEnd(String text, int start) {
    if (at(text, start) == '[') {
      Matcher address = IPV6.matcher(text).region(start, text.length());
      return address.lookingAt() ? address.end() : start;
    }
    int end = Hosts.end(text, start);
    return end > start && text.startsWith("./", end) ? end + 1 : end;
  }

  private static int portEnd(String text, int hostEnd) {
    if (at(text, hostEnd) != ':') {
      return hostEnd;
    }
    int end = hostEnd + 1;
    while (end - hostEnd <= 6 && isAsciiNumeric(at(text, end))) {
      end++;
    }
    int digits = end - hostEnd - 1;
    return digits <= 5 && (digits > 0 || at(text, end) == '/') ? end : hostEnd;
  }

  private static Match finish(String text, int start, String head, int hostEnd) {
    int path = portEnd(text, hostEnd);
    int reach = path;
    int end = path;
    if (isOneOf(at(text, path), "/?#")) {
      int limit = Math.min(text.length(), start + LONGEST_READ);
      reach = UrlTail.end(text, start, path, limit);
      if (reach - start > LONGEST) {
        throw new CombException(
            "the URL %s is beyond the limit of 1,048,576 characters; shorten it, or leave its file out",
            quote(text.substring(start, reach)));
      }
      int bracket = firstUnclosedBracket(text, path, reach);
      end =
          bracket == reach
              ? withOwnPunctuation(text, start, reach)
              : UrlTail.end(text, start, path, bracket);
    }
    return new Match(Link.url(StrayBytes.show(head + text.substring(hostEnd, end))), reach);
  }

  /**
   * Punctuation at the end is the sentence's, unless a slash follows it or the link is enclosed.
   */
  private static int withOwnPunctuation(String text, int start, int end) {
    int after = end;
    while (after - end < LONGEST_PUNCTUATION && isOneOf(at(text, after), ".!?/")) {
      after++;
    }
    String around = "" + at(text, start - 1) + at(text, after);
    boolean isEnclosed =
        around.equals("<>")
            || around.equals("''")
            || (around.equals("()") && at(text, start - 2) == ']');
    return isEnclosed || (at(text, after - 1) == '/' && !isAsciiAlphanumeric(at(text, after)))
        ? after
        : end;
  }

  /** A bracket that closes only after a space opens a remark, or the label of an AsciiDoc link. */
  private static int firstUnclosedBracket(String text, int from, int to) {
    int depth = 0;
    int opening = to;
    for (int index = from; index < to; index++) {
      char character = text.charAt(index);
      if (character == '(' || character == '[' || character == '{') {
        opening = depth++ == 0 ? index : opening;
      } else if (character == ')' || character == ']' || character == '}') {
        depth--;
      }
    }
    return depth > 0 ? opening : to;
  }

  private static String lowerCase(String text, int from, int to) {
    return text.substring(from, to).toLowerCase(Locale.ROOT);
  }
}
