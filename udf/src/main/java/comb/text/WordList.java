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
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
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
    this.columns = new Columns(columns, "--columns", Role.WORD);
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
    Pattern extras =
        columns.areGiven()
            ? null
            : extras(
                Head.under(Collections.singletonList(Delimiter.NONE), file, text, columns).get(0));
    List<Head> heads =
        Head.under(
            extras == null ? delimiters : Collections.singletonList(Delimiter.NONE),
            file,
            text,
            columns);
    Head head = heads.stream().filter(Head::splitsMostLines).findFirst().orElse(null);
    Head.Line header = head == null ? loneHeader(file, heads.get(0)) : head.header(columns);
    int column = head == null ? 0 : column(file, head, header);
    // Without columns, a comma or the like is part of a phrase, and only line ends separate.
    Fields line = new Fields(head == null ? Delimiter.NONE : head.delimiter, false);
    List<String> words = new ArrayList<>();
    for (int at = text.from; at < text.to; lines++) {
      boolean belowHeader = header == null || at >= text.from + header.end;
      at = line.split(text.array, at, text.to);
      String word =
          extras == null ? line.text(column) : extras.matcher(line.text(column)).replaceFirst("");
      if (belowHeader && hasLetter(word) && !(heads.get(0).isDeclared && word.equals("\\N"))) {
        words.add(AnagramKey.word(word));
      }
    }
    return words;
  }

  /** What stands beside each word, if the first lines show that something does. */
  private static @Nullable Pattern extras(Head head) {
    List<String> first = Head.values(head.lines, 0);
    if (head.isDeclared || first.size() < 2) {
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
        String word = json.nextString().trim();
        if (hasLetter(word)) {
          words.add(AnagramKey.word(word));
        }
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

  /**
   * "Word" may well be a word, so alone on its line it is a header only in a spreadsheet's file.
   */
  private Head.@Nullable Line loneHeader(String file, Head head) {
    boolean isSheet =
        file.matches("(?is).*\\.[ct]sv(\\.\\w+)?") || head.isDeclared || columns.needHeader();
    return isSheet && !head.lines.isEmpty() && columns.isHeader(head.lines.get(0).fields)
        ? head.lines.get(0)
        : null;
  }

  /** As a header or the user says, or else the only one with letters. */
  private int column(String file, Head head, Head.@Nullable Line header) {
    if (header != null || columns.areGiven()) {
      return columns.of(Role.WORD, header == null ? null : header.fields, file);
    }
    int found = Columns.ABSENT;
    for (Head.Line line : head.lines) {
      for (int column = 0; column < line.fields.size(); column++) {
        if (hasLetter(line.field(column)) && column != found) {
          if (found != Columns.ABSENT) {
            throw new CombException(
                String.format(
                    "%s, line %s: %s may be a phrase or several columns; put one word on each line,"
                        + " keep lines whole with --delimiter none, or %s",
                    file,
                    line.number,
                    quote(String.join(head.delimiter.text, line.fields)),
                    columns.advice()));
          }
          found = column;
        }
      }
    }
    return Math.max(0, found);
  }

  private static boolean hasLetter(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }
}
