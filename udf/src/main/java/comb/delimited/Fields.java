package comb.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import comb.common.ByteScanner;
import comb.common.Bytes;
import comb.common.Decoding;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The fields of one line, without the spaces and quotes around them. Quotes count only around a
 * whole field. One instance serves line after line.
 */
public final class Fields {
  /** No one needs a column past this, and a line of nothing but commas must not fill the heap. */
  private static final int MOST = 10_000;

  /** A quote that is still open after this many lines is taken to be stray. */
  private static final int MOST_LINES = 1000;

  public final Delimiter delimiter;
  private final boolean spanLines;

  public byte[] bytes = new byte[0];
  public ByteScanner scanner = new ByteScanner(bytes);
  public int[] starts = new int[8];
  public int[] ends = new int[8];
  public int count;

  /** The line ends that the last split passed over. */
  public int lines;

  /** A field opens a quote that nothing closes. Outside CSV, that may be just text. */
  public boolean hasOpenQuote;

  /** How the fields that have a quote inside write it. */
  private final Map<Integer, String> escapes = new HashMap<>();

  /** With {@code spanLines}, a quoted field may hold line ends. */
  public Fields(Delimiter delimiter, boolean spanLines) {
    this.delimiter = delimiter;
    this.spanLines = spanLines;
  }

  /** Splits the line at {@code from}, which ends at LF, CRLF or CR; gives the next line's start. */
  public int split(byte[] text, int from, int limit) {
    look(text);
    count = 0;
    lines = 1;
    hasOpenQuote = false;
    int end = from - delimiter.text.length();
    do {
      int start = end + delimiter.text.length();
      end = fieldEnd(start, limit);
      if (add(start, end) && text[starts[count - 1]] == '"' && delimiter.hasQuotes()) {
        end = unquote(count - 1, end, limit);
      }
    } while (end < limit && text[end] != '\n' && text[end] != '\r');
    if (!escapes.isEmpty()) {
      unescape();
    }
    boolean crlf = end + 1 < limit && text[end] == '\r' && text[end + 1] == '\n';
    return Math.min(limit, end + (crlf ? 2 : 1));
  }

  private int fieldEnd(int from, int limit) {
    int mark = delimiter.text.charAt(0);
    int end = from;
    for (; (end = scanner.findUnusual(end, limit, mark)) < limit; end++) {
      byte next = bytes[end];
      if (next == '\n'
          || next == '\r'
          || (next == '\t' && delimiter == Delimiter.SPACES)
          || (next == mark
              && (delimiter != Delimiter.COLONS || (end + 1 < limit && bytes[end + 1] == mark)))) {
        break;
      }
    }
    return end;
  }

  /**
   * Gives the true end of a field that starts with a quote, and would else have {@code plainEnd}.
   */
  private int unquote(int field, int plainEnd, int limit) {
    int open = starts[field];
    // MySQL and Spark put a backslash before a quote, where CSV doubles it.
    for (String escape : new String[] {"\\\"", "\"\""}) {
      int close = closing(open, limit, escape);
      int end = close < limit ? fieldEnd(close + 1, limit) : -1;
      int spanned = end < 0 ? Integer.MAX_VALUE : scanner.countLines(open, close + 1);
      if (spanned <= (spanLines ? MOST_LINES : 1)
          && Spaces.trim(bytes, close + 1, end).length() == 0) {
        lines += spanned - 1;
        if (scanner.find(open + 1, close, '"') < close) {
          escapes.put(field, escape);
        }
        set(field, open + 1, close);
        return end;
      }
    }
    boolean isEven = StringUtils.countMatches(text(field), '"') % 2 == 0;
    hasOpenQuote |= !isEven && (delimiter.isCsv() || closing(open, plainEnd, "\"\"") >= plainEnd);
    // Some programs wrap a field and leave the quotes inside it as they are.
    if (isEven && delimiter.isCsv() && bytes[ends[field] - 1] == '"') {
      set(field, open + 1, ends[field] - 1);
    }
    return plainEnd;
  }

  private int closing(int open, int limit, String escape) {
    int at = open + 1;
    while ((at = scanner.find(at, limit, '"')) < limit) {
      boolean doubles = escape.charAt(0) == '"';
      if (doubles ? at + 1 == limit || bytes[at + 1] != '"' : bytes[at - 1] != '\\') {
        break;
      }
      at += doubles ? 2 : 1;
    }
    return at;
  }

  /** With one byte in each char, bytes that are no UTF-8 come through unchanged. */
  private void unescape() {
    StringBuilder all = new StringBuilder();
    for (int field = 0; field < count; field++) {
      String value = new String(bytes, starts[field], ends[field] - starts[field], ISO_8859_1);
      starts[field] = all.length();
      ends[field] = all.append(value.replace(escapes.getOrDefault(field, "\""), "\"")).length();
    }
    escapes.clear();
    look(all.toString().getBytes(ISO_8859_1));
  }

  /** True also for a spreadsheet's empty row, which is all delimiters. */
  public boolean isBlank() {
    for (int field = 0; field < count; field++) {
      if (!isEmpty(field)) {
        return false;
      }
    }
    return true;
  }

  public boolean isEmpty(int field) {
    return field >= count || starts[field] == ends[field];
  }

  public String text(int field) {
    return field >= 0 && field < count ? Decoding.utf8(bytes, starts[field], ends[field]) : "";
  }

  public List<String> texts() {
    return IntStream.range(0, count).mapToObj(this::text).collect(Collectors.toList());
  }

  /** Whether the field was written with a space before it, as after a comma in prose. */
  public boolean followsSpace(int field) {
    return !isEmpty(field) && starts[field] > 0 && bytes[starts[field] - 1] == ' ';
  }

  private void look(byte[] text) {
    if (bytes != text) {
      bytes = text;
      scanner = new ByteScanner(text);
    }
  }

  /** Whether the field is kept, and has something in it. */
  private boolean add(int start, int end) {
    if (count == starts.length) {
      starts = Arrays.copyOf(starts, 2 * count);
      ends = Arrays.copyOf(ends, 2 * count);
    }
    set(count, start, end);
    boolean isFilled = starts[count] < ends[count];
    boolean isKept = count < MOST && (isFilled || delimiter != Delimiter.SPACES);
    count += isKept ? 1 : 0;
    return isKept && isFilled;
  }

  private void set(int field, int start, int end) {
    boolean mayBePadded = start < end && (bytes[start] <= ' ' || bytes[end - 1] <= ' ');
    Bytes trimmed = mayBePadded ? Spaces.trim(bytes, start, end) : null;
    starts[field] = trimmed == null ? start : trimmed.from;
    ends[field] = trimmed == null ? end : trimmed.to;
  }
}
