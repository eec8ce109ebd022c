package comb.hive;

import comb.common.CombException;
import comb.common.Workers;
import comb.delimited.Columns;
import comb.hive.input.Chunk;
import comb.hive.input.FileTable;
import comb.hive.input.TableSettings;
import comb.hive.support.Reports;
import comb.script.Figure;
import comb.text.WordList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** Word lists as a table with a row for each word, in upper case. See {@link WordList}. */
public final class WordFiles extends FileTable {
  public WordFiles() {
    super("word:string", Reading.WHOLE);
  }

  private static WordList list(TableSettings settings) {
    return new WordList(settings.get(TableSettings.DELIMITER), settings.get(TableSettings.COLUMNS));
  }

  @Override
  protected Columns fileColumns(TableSettings settings) {
    return list(settings).columns;
  }

  @Override
  protected Decoder open(TableSettings settings, Workers workers) {
    WordList list = list(settings);
    return new Decoder() {
      private boolean hasWords;

      @Override
      public Iterator<List<String>> read(Chunk chunk) {
        List<String> words =
            chunk.rows != null ? list.read(chunk.rows) : list.read(chunk.file, chunk.text);
        hasWords |= !words.isEmpty();
        return words.stream().map(Collections::singletonList).iterator();
      }

      @Override
      public Iterator<List<?>> finish() {
        if (!hasWords) {
          throw new CombException(
              "the word list holds no words; give a file with one on each line");
        }
        Reports.count(Figure.LINES, list.lines());
        return Collections.emptyIterator();
      }
    };
  }
}
