package comb.launcher.output;

import com.fasterxml.jackson.core.JsonGenerator;
import comb.launcher.Failure;
import comb.launcher.Home;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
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
          "--format html needs the columns %s; choose table, tsv, csv, jsonl or parquet",
          String.join(", ", COLUMNS));
    }
    String script =
        Home.resource(Page.class, "page-search.js") + Home.resource(Page.class, "page.js");
    String style = Home.resource(Page.class, "page.css");
    String[] frame =
        Home.resource(Page.class, "page.html")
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
    writeTexts("ids", numbers.keySet(), json);
    writeTexts("titles", titles, json);
    json.writeFieldName("beside");
    json.writeRawValue(StringUtils.defaultIfEmpty(rows.attachment().get(), "{}"));
    json.writeEndObject();
    json.flush();
    out.write(frame[1]);
  }

  /**
   * Each is flat: the item's number, then a number, a score and the co-raters for each neighbour.
   */
  private void writeLists(Rows rows, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("lists");
    String item = null;
    for (@Nullable Object[] row : rows) {
      Function<String, @Nullable Object> cell = rows.byName(row);
      Function<String, String> text = cell.andThen(String::valueOf);
      if (!text.apply("item").equals(item)) {
        if (item != null) {
          json.writeEndArray();
        }
        item = text.apply("item");
        json.writeStartArray();
        json.writeNumber(number(item, text.apply("title")));
      }
      json.writeNumber(number(text.apply("similar_item"), text.apply("similar_title")));
      json.writeNumber(Math.round(figure(cell, "score").doubleValue() * SCORE_PARTS));
      json.writeNumber(figure(cell, "co_raters").longValue());
    }
    if (item != null) {
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private static void writeTexts(String name, Collection<String> texts, JsonGenerator json)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }

  private static Number figure(Function<String, @Nullable Object> cell, String column) {
    if (cell.apply(column) instanceof Number figure) {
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

  private static String digest(String text) {
    return "'sha256-" + Base64.getEncoder().encodeToString(DigestUtils.sha256(text)) + "'";
  }
}
