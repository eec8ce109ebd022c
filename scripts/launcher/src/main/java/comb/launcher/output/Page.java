package comb.launcher.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import comb.launcher.Failure;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The lists of similar as one page that needs nothing else. Users' text is only ever data to its
 * script, and its policy lets no other script run and nothing be fetched.
 */
final class Page implements Layout {
  /** Scores are whole numbers of this part of 1, which is as much as the page shows. */
  private static final int SCORE_PARTS = 10_000;

  private static final List<String> COLUMNS =
      List.of("title", "similar_title", "score", "co_raters", "item", "similar_item");

  private final Map<String, Integer> numbers = new LinkedHashMap<>();
  private final List<String> titles = new ArrayList<>();

  @Override
  public void write(Rows rows, Writer out) throws IOException {
    if (!rows.columns().containsAll(COLUMNS)) {
      throw new Failure(
          "--format html needs the columns "
              + String.join(", ", COLUMNS)
              + "; choose table, tsv, csv or jsonl");
    }
    String script = resource("page.js");
    String style = resource("page.css");
    String[] frame =
        resource("page.html")
            .replace(
                "${policy}",
                "default-src 'none'; script-src " + digest(script) + "; style-src " + digest(style))
            .replace("${style}", style)
            .replace("${script}", script)
            .split("\\$\\{data}", 2);
    out.write(frame[0]);
    JsonGenerator json = Nested.JSON.createGenerator(withoutTags(out));
    json.writeStartObject();
    writeLists(rows, json);
    json.writeFieldName("ids");
    json.writeArray(numbers.keySet().toArray(String[]::new), 0, numbers.size());
    json.writeFieldName("titles");
    json.writeArray(titles.toArray(String[]::new), 0, titles.size());
    json.writeEndObject();
    json.flush();
    out.write(frame[1]);
  }

  /**
   * Each is flat: the item's number, then a number, a score and the co-raters for each neighbour.
   */
  private void writeLists(Rows rows, JsonGenerator json) throws IOException {
    @Nullable Object[] row = new Object[rows.columns().size()];
    Function<String, String> cell = column -> String.valueOf(row[rows.columns().indexOf(column)]);
    int score = rows.columns().indexOf("score");
    int coRaters = rows.columns().indexOf("co_raters");
    json.writeArrayFieldStart("lists");
    for (boolean more = rows.next(row); more; ) {
      String item = cell.apply("item");
      json.writeStartArray();
      json.writeNumber(number(item, cell.apply("title")));
      for (; more && cell.apply("item").equals(item); more = rows.next(row)) {
        json.writeNumber(number(cell.apply("similar_item"), cell.apply("similar_title")));
        json.writeNumber(Math.round(figure(row[score], "score").doubleValue() * SCORE_PARTS));
        json.writeNumber(figure(row[coRaters], "co_raters").longValue());
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private static Number figure(@Nullable Object cell, String column) {
    if (cell instanceof Number figure) {
      return figure;
    }
    throw new Failure("--format html needs a number as the " + column + " of every row");
  }

  private int number(String item, String title) {
    return numbers.computeIfAbsent(
        item,
        unseen -> {
          titles.add(title);
          return titles.size() - 1;
        });
  }

  /** In JSON, a less-than sign can only stand inside a string, where it may be escaped. */
  private static Writer withoutTags(Writer page) {
    return new FilterWriter(page) {
      @Override
      public void write(char[] text, int offset, int length) throws IOException {
        page.write(new String(text, offset, length).replace("<", "\\u003c"));
      }
    };
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name))) {
      // A browser does the same to line ends before it checks a digest.
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  private static String digest(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
