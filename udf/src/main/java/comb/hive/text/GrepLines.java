package comb.hive.text;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.text.Grep;
import comb.text.Listing;
import comb.text.Matches;
import comb.text.Matches.Match;
import comb.text.Selection;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;

/** Grep over an ordinary string. */
@Description(
    name = "grep_lines",
    value =
        "_FUNC_(text, "
            + GrepArguments.SIGNATURE
            + " - A row of (pattern, line, text) for each"
            + " line of the text and each pattern that it holds. patterns is a constant: an array,"
            + " or a string with one on each line.",
    extended =
        "> SELECT _FUNC_('Barn owl\\nSnowy owl\\nWren', array('snow', 'owl'), true);\n"
            + "snow\t2\tSnowy owl\nowl\t1\tBarn owl\nowl\t2\tSnowy owl")
public final class GrepLines extends TableFunction {
  public GrepLines() {
    super("pattern:string,line:bigint,text:string");
  }

  @Override
  protected boolean isForLateralViews() {
    return true;
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> text = arguments.text("text");
    Grep grep = GrepArguments.take(arguments);
    return row -> {
      Matches matches = grep.find(text.or(row, Bytes.NONE), Selection.EACH, Listing.LINES);
      for (Map.Entry<Integer, List<Match>> found : matches.byPattern.entrySet()) {
        for (Match match : found.getValue()) {
          emit(grep.patterns.get(found.getKey()), match.linesAbove + 1L, matches.shown(match));
        }
      }
    };
  }
}
