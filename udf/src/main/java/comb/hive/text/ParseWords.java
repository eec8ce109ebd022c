package comb.hive.text;

import comb.common.Bytes;
import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.text.WordList;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link WordList}. */
@Description(
    name = "parse_words",
    value =
        "_FUNC_(file, text[, delimiter, columns]) - A row for each word of a whole word list, in upper"
            + " case. The task ends with a row that has no word, but the lines read.")
public final class ParseWords extends TableFunction {
  public ParseWords() {
    super("word:string,line_count:bigint");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<String> file = arguments.string("file");
    Parameter<Bytes> text = arguments.text("text");
    arguments.restAreOptional();
    WordList list =
        new WordList(arguments.constantString("delimiter"), arguments.constantString("columns"));
    return new Body() {
      private boolean hasWords;

      @Override
      public void process(Object[] row) throws HiveException {
        for (String word : list.read(file.in(row), text.in(row))) {
          hasWords = true;
          emit(word, null);
        }
      }

      @Override
      public void finish() throws HiveException {
        if (!hasWords) {
          throw new CombException(
              "the word list holds no words; give a file with one on each line");
        }
        emit(null, list.lines());
      }
    };
  }
}
