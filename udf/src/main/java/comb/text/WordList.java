package comb.text;

import static comb.common.CombException.quote;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Fields;
import comb.delimited.Head;
import comb.delimited.Role;
import comb.typed.Batch;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a word or phrase from each line, also from a list that a spreadsheet has saved. */
public final class WordList {
  private static final Pattern FLAGS = Pattern.compile("[/\t].*");
  private static final Pattern COUNT_AFTER = Pattern.compile("(?<=[^ ,;|:\t]) +\\d+$");
  private static final Pattern COUNT_BEFORE = Pattern.compile("^\\d+ +");

  private final List<Delimiter> delimiters;
  public final Columns columns;
  private long lines;

  /** The arguments are the user's {@code --delimiter} and {@code --columns}, if any. */
  public WordList(@Nullable String delimiter, @Nullable String columns) {
    this.delimiters = Delimiter.candidates(delimiter, "--delimiter", false);
    this.columns = new Columns(columns, "--columns", false, Role.WORD);
  }

  /** The lines of all the files read so far. */
  public long lines() {
    return lines;
  }

  /** The words of a file of UTF-8, as {@link AnagramKey#word} spells them. */
  public List<String> read(String file, Bytes text) {
    if (Head.isJsonArray(text)) {
      return ofJson(file, text);
    }
    Head whole = Head.under(Collections.singletonList(Delimiter.NONE), file, text, columns).get(0);
    Pattern extras = columns.areGiven() ? null : extras(whole);
    // "Word" may well be a word, so alone on its line it is a header only in a spreadsheet's file.
    boolean isSheet = file.matches("(?is).*\\.[ct]sv(\\.\\w+)?") || columns.needHeader();
    whole.header = isSheet && whole.lines.indexOf(whole.header) == 0 ? whole.header : null;
    // Without columns, a comma or the like is part of a phrase, and only line ends separate.
    Head head =
        Head.under(extras == null ? delimiters : Collections.emptyList(), file, text, columns)
            .stream()
            .filter(Head::splitsMostLines)
            .findFirst()
            .orElse(whole);
    int column = head.splitsMostLines() ? column(head) : 0;
    Fields line = new Fields(head.delimiter, false);
    List<String> words = new ArrayList<>();
    for (int at = text.from; at < text.to; lines++) {
      boolean belowHeader = at >= text.from + head.start();
      at = line.split(text.array, at, text.to);
      String word = belowHeader ? line.text(column) : "";
      add(extras == null ? word : extras.matcher(word).replaceFirst(""), words);
    }
    return words;
  }

  /** The same for rows of a typed file. */
  public List<String> read(Batch rows) {
    List<String> words = new ArrayList<>();
    rows.forEach(row -> add(rows.text(Role.WORD, row), words));
    lines += rows.size();
    return words;
  }

  private static void add(String word, List<String> words) {
    if (hasLetter(word)) {
      words.add(AnagramKey.word(word.trim()));
    }
  }

  /** What stands beside each word, if the first lines show that something does. */
  private static @Nullable Pattern extras(Head head) {
    List<String> first =
        head.lines.stream().map(line -> line.field(0)).collect(Collectors.toList());
    if (first.size() < 2) {
      return null;
    } else if (first.get(0).matches("\\d+") && hasLetter(first.get(1))) {
      // A Hunspell dictionary starts with its number of words.
      return FLAGS;
    }
    return Stream.of(COUNT_AFTER, COUNT_BEFORE)
        .filter(count -> first.stream().allMatch(line -> count.matcher(line).find()))
        .findFirst()
        .orElse(null);
  }

  private List<String> ofJson(String file, Bytes text) {
    List<String> words = new ArrayList<>();
    try (JsonReader json = new JsonReader(new StringReader(text.text()))) {
      for (json.beginArray(); json.peek() == JsonToken.STRING; lines++) {
        add(json.nextString(), words);
      }
      json.endArray();
      if (json.peek() == JsonToken.END_DOCUMENT) {
        return words;
      }
    } catch (IOException | IllegalStateException notWords) {
      // As below.
    }
    throw new CombException(
        file + " is not one whole JSON array of strings; put one word on each line");
  }

  /** As a header or the user says, or else the only one with letters. */
  private int column(Head head) {
    head.header = head.header != null && head.header.fields.size() > 1 ? head.header : null;
    if (head.header != null || columns.areGiven()) {
      return head.place(Role.WORD);
    }
    int found = Columns.ABSENT;
    for (Head.Line line : head.lines) {
      for (int column = 0; column < line.fields.size(); column++) {
        boolean hasWord = hasLetter(line.field(column));
        if (hasWord && found != column && found != Columns.ABSENT) {
          throw new CombException(
              "%s, line %s: %s may be a phrase or several columns; put one word on each line,"
                  + " keep lines whole with --delimiter none, or %s",
              head.file,
              line.number,
              quote(String.join(head.delimiter.text, line.fields)),
              columns.advice());
        }
        found = hasWord ? column : found;
      }
    }
    return Math.max(0, found);
  }

  private static boolean hasLetter(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }
}
