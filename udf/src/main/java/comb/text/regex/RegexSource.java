package comb.text.regex;

import comb.common.CombException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A cursor over the text of a regex. */
final class RegexSource {
  private final String text;
  private int position;

  RegexSource(String text) {
    this.text = text;
  }

  boolean hasMore() {
    return position < text.length();
  }

  boolean sees(String token) {
    return text.startsWith(token, position);
  }

  /** Moves past the token if it comes next. */
  boolean takes(String token) {
    boolean seen = sees(token);
    position += seen ? token.length() : 0;
    return seen;
  }

  /** Moves past a token of this form if one comes next. */
  @Nullable Matcher take(Pattern form) {
    Matcher token = form.matcher(text).region(position, text.length());
    if (!token.lookingAt()) {
      return null;
    }
    position = token.end();
    return token;
  }

  int takeCodePoint() {
    int codePoint = text.codePointAt(position);
    position += Character.charCount(codePoint);
    return codePoint;
  }

  CombException error(String problem) {
    return new CombException(
        "bad regular expression " + CombException.quote(text) + ": " + problem);
  }
}
