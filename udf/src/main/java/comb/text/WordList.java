package comb.text;

import static comb.common.CombException.quote;

import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Fields;
import comb.delimited.Head;
import comb.delimited.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a word or phrase from each line, also from a list that a spreadsheet has saved. */
public final class WordList {
  private final List<Delimiter> delimiters;
  private final Columns columns;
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
    List<Head> heads = Head.under(delimiters, file, text);
    Head head = heads.stream().filter(Head::splitsMostLines).findFirst().orElse(null);
    Head.Line header = head == null ? loneHeader(file, heads.get(0)) : head.header(columns);
    int column = head == null ? 0 : column(file, head, header);
    // Without columns, a comma or the like is part of a phrase, and only line ends separate.
    Fields line = new Fields(head == null ? Delimiter.NONE : head.delimiter, false);
    List<String> words = new ArrayList<>();
    for (int at = text.from; at < text.to; lines++) {
      boolean belowHeader = header == null || at >= text.from + header.end;
      at = line.split(text.array, at, text.to);
      if (belowHeader && hasLetter(line.text(column))) {
        words.add(AnagramKey.word(line.text(column)));
      }
    }
    return words;
  }

  /**
   * "Word" may well be a word, so alone on its line it is a header only in a spreadsheet's file.
   */
  private Head.@Nullable Line loneHeader(String file, Head head) {
    boolean isSheet = file.matches("(?is).*\\.[ct]sv(\\.gz|\\.bz2)?") || columns.needHeader();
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
