package comb.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * One record with quoted fields, as Commons CSV reads it. Its strings hold one byte in each char,
 * so that bytes which are no UTF-8 come through unchanged.
 */
final class QuotedRecord {
  /** A quote that is still open after this many lines is taken to be stray. */
  private static final int MOST_LINES = 1000;

  private static final Map<Delimiter, CSVFormat> FORMATS = new EnumMap<>(Delimiter.class);

  static {
    CSVFormat.Builder format = CSVFormat.DEFAULT.builder().setIgnoreSurroundingSpaces(true);
    for (Delimiter delimiter : Delimiter.values()) {
      FORMATS.put(delimiter, format.setDelimiter(delimiter.text).get());
    }
  }

  final List<String> values;
  final int lines;

  /** Where the record's last line ends. */
  final int end;

  private QuotedRecord(List<String> values, int lines, int end) {
    this.values = values;
    this.lines = lines;
    this.end = end;
  }

  /** The record at {@code from}, or null if its quotes break the rules of CSV. */
  static @Nullable QuotedRecord at(byte[] text, int from, int limit, Delimiter delimiter) {
    int end = lineEnd(text, from, limit);
    CSVFormat format = Objects.requireNonNull(FORMATS.get(delimiter));
    String line = new String(text, from, end - from, ISO_8859_1);
    List<String> values = parse(line, format);
    if (values == null && line.contains("\\\"")) {
      // MySQL and Spark put a backslash before a quote, where CSV doubles it.
      values = parse(line.replace("\\\"", "\"\""), format);
    }
    if (values != null) {
      return new QuotedRecord(values, 1, end);
    }
    // A record that goes on below ends on the first line that evens out its quotes.
    int quotes = quotes(text, from, end);
    int lines = 1;
    for (; quotes % 2 == 1 && end < limit && lines < MOST_LINES; lines++) {
      int next = text[end] == '\r' && end + 1 < limit && text[end + 1] == '\n' ? end + 2 : end + 1;
      end = lineEnd(text, next, limit);
      quotes += quotes(text, next, end);
    }
    values = lines > 1 ? parse(new String(text, from, end - from, ISO_8859_1), format) : null;
    return values == null ? null : new QuotedRecord(values, lines, end);
  }

  private static @Nullable List<String> parse(String text, CSVFormat format) {
    try (CSVParser parser = CSVParser.parse(text, format)) {
      List<CSVRecord> records = parser.getRecords();
      return records.size() == 1 ? records.get(0).toList() : null;
    } catch (IOException | UncheckedIOException e) {
      return null;
    }
  }

  private static int lineEnd(byte[] text, int from, int limit) {
    int end = from;
    while (end < limit && text[end] != '\n' && text[end] != '\r') {
      end++;
    }
    return end;
  }

  static int quotes(byte[] text, int from, int to) {
    int quotes = 0;
    for (int i = from; i < to; i++) {
      quotes += text[i] == '"' ? 1 : 0;
    }
    return quotes;
  }
}
