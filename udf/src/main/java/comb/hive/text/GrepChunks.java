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
    name = "grep_chunks",
    value =
        "_FUNC_(file, position, text, must_be_utf8, highlight, "
            + GrepArguments.SIGNATURE
            + " - For each chunk, a row with the packed matches of each pattern that it holds, and"
            + " one with its number of lines.")
public final class GrepChunks extends TableFunction {
  public GrepChunks() {
    super("file:string,position:bigint,line_count:bigint,place:int,pattern:string,matches:binary");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<String> file = arguments.string("file");
    Parameter<Long> position = arguments.whole("position");
    Parameter<Bytes> text = arguments.text("text");
    Parameter<Boolean> mustBeUtf8 = arguments.flag("must_be_utf8");
    boolean highlight = arguments.constantFlag("highlight");
    Grep grep = GrepArguments.take(arguments);
    return new Body() {
      @Override
      public void process(Object[] row) throws HiveException {
        String name = file.in(row);
        if (mustBeUtf8.in(row)) {
          grep.checkEncoding(name, text.in(row));
        }
        Matches matches = grep.find(text.in(row));
        for (Map.Entry<Integer, List<Integer>> found : matches.byPattern().entrySet()) {
          int place = found.getKey();
          emit(
              name,
              position.in(row),
              0L,
              place,
              grep.patterns.get(place),
              matches.pack(found.getValue(), highlight));
        }
        emit(name, position.in(row), (long) matches.lines(), null, null, null);
      }

      /** So that the account has a figure even for no input. */
      @Override
      public void finish() throws HiveException {
        emit("", 0L, 0L, null, null, null);
      }
    };
  }
}
