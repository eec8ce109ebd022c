package comb.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import comb.common.ByteScanner;
import comb.common.Bytes;
import comb.common.Decoding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The fields of one line, without the spaces and quotes around them. Plain lines are split in
 * place; lines with real quoting go to {@link QuotedRecord}. One instance serves line after line.
 */
public final class Fields {
  /** No one needs a column past this, and a line of nothing but commas must not fill the heap. */
  private static final int MOST = 10_000;

  public final Delimiter delimiter;
  private final boolean spanLines;

  public byte[] bytes = new byte[0];
  public ByteScanner scanner = new ByteScanner(bytes);
  public int[] starts = new int[8];
  public int[] ends = new int[8];
  public int count;

  /** The line ends that the last split passed over. */
  public int lines;

  /** A field opens a quote that nothing closes. */
  public boolean hasOpenQuote;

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
    int width = delimiter.text.length();
    byte mark = (byte) delimiter.text.charAt(0);
    byte otherMark = delimiter == Delimiter.SPACES ? (byte) '\t' : mark;
    boolean hasQuote = false;
    int start = from;
    int end = from;
    for (; (end = scanner.findUnusual(end, limit, mark)) < limit; end++) {
      byte next = text[end];
      if (next == '\n' || next == '\r') {
        break;
      }
      hasQuote |= next == '"';
      if ((next == mark || next == otherMark)
          && (width == 1 || (end + 1 < limit && text[end + 1] == mark))) {
        add(start, end);
        start = end + width;
        end = start - 1;
      }
    }
    add(start, end);
    if (hasQuote && delimiter.hasQuotes() && !hasOnlySimpleQuotes()) {
      QuotedRecord record = QuotedRecord.at(text, from, spanLines ? limit : end, delimiter);
      if (record != null) {
        take(record);
        end = record.end;
      }
    }
    if (hasQuote && bytes == text && delimiter.hasQuotes()) {
      stripQuotes();
    }
    boolean crlf = end + 1 < limit && text[end] == '\r' && text[end + 1] == '\n';
    return Math.min(limit, end + (crlf ? 2 : 1));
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
    return field < count ? Decoding.utf8(bytes, starts[field], ends[field]) : "";
  }

  public List<String> texts() {
    List<String> texts = new ArrayList<>();
    for (int field = 0; field < count; field++) {
      texts.add(text(field));
    }
    return texts;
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

  private void add(int start, int end) {
    if (start < end && (bytes[start] <= ' ' || bytes[end - 1] <= ' ')) {
      Bytes trimmed = Spaces.trim(bytes, start, end);
      start = trimmed.from;
      end = trimmed.to;
    }
    if ((start == end && delimiter == Delimiter.SPACES) || count == MOST) {
      return;
    }
    if (count == starts.length) {
      starts = Arrays.copyOf(starts, 2 * count);
      ends = Arrays.copyOf(ends, 2 * count);
    }
    starts[count] = start;
    ends[count++] = end;
  }

  private boolean hasOnlySimpleQuotes() {
    for (int field = 0; field < count; field++) {
      if (opensQuote(field) && !(isWrapped(field) && quotes(field) == 2)) {
        return false;
      }
    }
    return true;
  }

  /** Quotes count only around a whole field. */
  private void stripQuotes() {
    for (int field = 0; field < count; field++) {
      if (opensQuote(field) && quotes(field) % 2 == 1) {
        hasOpenQuote |= delimiter.isCsv();
      } else if (isWrapped(field) && (quotes(field) == 2 || delimiter.isCsv())) {
        Bytes inside = Spaces.trim(bytes, starts[field] + 1, ends[field] - 1);
        starts[field] = inside.from;
        ends[field] = inside.to;
      }
    }
  }

  private boolean opensQuote(int field) {
    return !isEmpty(field) && bytes[starts[field]] == '"';
  }

  private boolean isWrapped(int field) {
    return opensQuote(field) && ends[field] - starts[field] > 1 && bytes[ends[field] - 1] == '"';
  }

  private int quotes(int field) {
    return QuotedRecord.quotes(bytes, starts[field], ends[field]);
  }

  private void take(QuotedRecord record) {
    look(String.join("\n", record.values).getBytes(ISO_8859_1));
    lines = record.lines;
    count = 0;
    int start = 0;
    for (String value : record.values) {
      add(start, start + value.length());
      start += value.length() + 1;
    }
  }
}
