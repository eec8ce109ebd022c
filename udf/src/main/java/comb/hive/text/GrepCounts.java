package comb.hive.text;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.text.Grep;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link Grep#count}. */
@Description(
    name = "grep_counts",
    value =
        "_FUNC_(file, text, must_be_utf8, "
            + GrepArguments.SIGNATURE
            + " - At the end of each task,"
            + " a row for each pattern with the lines that hold it and the lines read.")
public final class GrepCounts extends TableFunction {
  public GrepCounts() {
    super("place:int,pattern:string,matches:bigint,line_count:bigint");
  }

  @Override
  protected boolean allowsPlanner() {
    return true;
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<String> file = arguments.string("file");
    Parameter<Bytes> text = arguments.text("text");
    Parameter<Boolean> mustBeUtf8 = arguments.flag("must_be_utf8");
    Grep grep = GrepArguments.take(arguments);
    long[][] counts = grep.newCounts();
    return new Body() {
      private long lines;

      @Override
      public void process(Object[] row) {
        if (mustBeUtf8.in(row)) {
          grep.checkEncoding(file.in(row), text.in(row));
        }
        lines += grep.count(text.or(row, Bytes.NONE), counts);
      }

      @Override
      public void finish() throws HiveException {
        for (int place = 0; place < grep.patterns.size(); place++) {
          long matches = 0;
          for (long[] ofThread : counts) {
            matches += ofThread[place];
          }
          emit(place, grep.patterns.get(place), matches, lines);
        }
      }
    };
  }
}
