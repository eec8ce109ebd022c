package comb.hive.text;

import comb.common.Bytes;
import comb.hive.run.Var;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.text.Grep;
import comb.text.Matches;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;

/** Its columns follow a constant argument, as those of Hive's own stack do. */
@Description(
    name = "list_matches",
    value =
        "_FUNC_(count, patterns, place, file, line, text, matches) - Turns the rows of grep_chunks into"
            + " rows of (pattern, file, line, text), or with count into a row of (pattern, count) for"
            + " every pattern. They must all come to one task.")
public final class ListMatches extends TableFunction {
  public ListMatches() {
    super("pattern:string,file:string,line:bigint,text:string");
  }

  @Override
  protected String columns(ObjectInspector[] given) throws UDFArgumentException {
    // Hive 4's planner asks for the columns before it has seen that var() is a constant.
    boolean onlyCounts =
        given.length == 0 || given[0] instanceof ConstantObjectInspector
            ? new Arguments(getClass(), given).constantFlag("count")
            : Boolean.TRUE.equals(Var.valueOf("count"));
    return onlyCounts ? "pattern:string,count:bigint" : super.columns(given);
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    boolean onlyCounts = arguments.constantFlag("count");
    List<String> patterns = Grep.distinct(arguments.constantStrings("patterns"));
    Parameter<Long> place = arguments.whole("place");
    Parameter<String> file = arguments.string("file");
    Parameter<Long> line = arguments.whole("line");
    Parameter<Bytes> text = arguments.text("text");
    Parameter<Bytes> matches = arguments.binary("matches");
    long[] counts = new long[onlyCounts ? patterns.size() : 0];
    return new Body() {
      @Override
      public void process(Object[] row) throws HiveException {
        int index = place.in(row).intValue();
        if (onlyCounts) {
          counts[index] += Matches.unpackCount(matches.in(row));
          return;
        }
        Text pattern = new Text(patterns.get(index));
        Text name = new Text(file.in(row));
        long first = line.in(row);
        if (matches.isNull(row)) {
          emit(pattern, name, first, text.in(row));
        } else {
          Matches.unpack(
              matches.in(row), (above, found) -> emit(pattern, name, first + above, found));
        }
      }

      @Override
      public void finish() throws HiveException {
        for (int index = 0; index < counts.length; index++) {
          emit(patterns.get(index), counts[index]);
        }
      }
    };
  }
}
