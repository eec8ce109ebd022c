package comb.hive.text;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.text.Grep;
import comb.text.Matches;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link Grep#find}. */
@Description(
    name = "grep_rows",
    value =
        "_FUNC_(file, line, text, highlight, "
            + GrepArguments.SIGNATURE
            + " - A row for each pattern and each line that holds it, in the text of a table's row."
            + " Each task ends with a row that has only the lines read.")
public final class GrepRows extends TableFunction {
  public GrepRows() {
    super("place:int,pattern:string,file:string,line:bigint,text:string,line_count:bigint");
  }

  @Override
  protected boolean allowsPlanner() {
    return true;
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> file = arguments.text("file");
    Parameter<Long> line = arguments.whole("line");
    Parameter<Bytes> text = arguments.text("text");
    boolean highlight = arguments.constantFlag("highlight");
    Grep grep = GrepArguments.take(arguments);
    return new Body() {
      private long lines;

      @Override
      public void process(Object[] row) throws HiveException {
        Matches matches = grep.find(text.or(row, Bytes.NONE));
        lines += matches.lines();
        for (Map.Entry<Integer, List<Integer>> found : matches.byPattern().entrySet()) {
          int place = found.getKey();
          for (int match : found.getValue()) {
            long number = line.or(row, 1L) + matches.linesAbove(match);
            emit(
                place,
                grep.patterns.get(place),
                file.in(row),
                number,
                matches.shown(match, highlight),
                null);
          }
        }
      }

      @Override
      public void finish() throws HiveException {
        emit(null, null, null, null, null, lines);
      }
    };
  }
}
