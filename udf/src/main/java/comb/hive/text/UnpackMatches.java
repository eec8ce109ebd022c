package comb.hive.text;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.text.Matches;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link Matches#unpack}. */
@Description(
    name = "unpack_matches",
    value =
        "_FUNC_(pattern, file, lines_above, matches) - A row of (pattern, file, line, text) for each"
            + " match that grep_chunks packed, given the lines above its chunk.")
public final class UnpackMatches extends TableFunction {
  public UnpackMatches() {
    super("pattern:string,file:string,line:bigint,text:string");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> pattern = arguments.text("pattern");
    Parameter<Bytes> file = arguments.text("file");
    Parameter<Long> linesAbove = arguments.whole("lines_above");
    Parameter<Bytes> matches = arguments.binary("matches");
    return row -> {
      Bytes packed = matches.orNull(row);
      if (packed != null) {
        Bytes found = pattern.in(row);
        Bytes name = file.in(row);
        long first = linesAbove.in(row) + 1;
        Matches.unpack(packed, (above, text) -> emit(found, name, first + above, text));
      }
    };
  }
}
