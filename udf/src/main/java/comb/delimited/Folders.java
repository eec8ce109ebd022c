package comb.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.DecoderException;
import org.apache.commons.codec.net.URLCodec;

/** The folders named {@code key=value} in a path, in which Hive and Spark keep a column. */
final class Folders {
  private static final Pattern FOLDER = Pattern.compile("([^/=]+)=([^/]*)/");

  private Folders() {}

  /** A NULL is empty. */
  static Map<String, Bytes> of(String path) {
    Map<String, Bytes> values = new LinkedHashMap<>();
    for (Matcher folder = FOLDER.matcher(path); folder.find(); ) {
      // In a path, a plus is no space.
      byte[] value =
          folder
              .group(2)
              .replace("__HIVE_DEFAULT_PARTITION__", "")
              .replace("+", "%2B")
              .getBytes(UTF_8);
      try {
        values.put(folder.group(1), new Bytes(URLCodec.decodeUrl(value)));
      } catch (DecoderException notEscaped) {
        values.put(folder.group(1), new Bytes(folder.group(2).getBytes(UTF_8)));
      }
    }
    return values;
  }
}
