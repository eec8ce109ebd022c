package comb.hive.text;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.hive.support.Writables;
import comb.text.Grep;
import comb.text.Listing;
import comb.text.Matches;
import comb.text.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Its columns follow a constant argument, as those of Hive's own stack do. */
@Description(
    name = "list_matches",
    value =
        "_FUNC_(listing, lines_with, patterns, place, file, line, text, matches) - Turns the sorted rows"
            + " of grep_chunks into rows of (pattern, file, line, text), of (pattern, file), or of"
            + " (pattern, count) for every pattern. They must all come to one task.")
public final class ListMatches extends TableFunction {
  public ListMatches() {
    super("pattern:string,");
  }

  @Override
  protected String columns(ObjectInspector[] given) {
    Listing listing =
        GrepArguments.choice(new Arguments(getClass(), given), "listing", Listing.class);
    return super.columns(given) + listing.columns;
  }

  @Override
  protected Body bind(Arguments arguments) {
    Listing listing = GrepArguments.choice(arguments, "listing", Listing.class);
    boolean onlyCounts = listing == Listing.COUNTS;
    Selection selection = GrepArguments.choice(arguments, "lines_with", Selection.class);
    List<String> given = Grep.distinct(arguments.constantStrings("patterns"));
    List<@Nullable String> patterns =
        selection == Selection.EACH ? new ArrayList<>(given) : Collections.singletonList(null);
    Parameter<Long> place = arguments.whole("place");
    Parameter<String> file = arguments.string("file");
    Parameter<Long> line = arguments.whole("line");
    Parameter<Bytes> text = arguments.text("text");
    Parameter<Bytes> matches = arguments.binary("matches");
    long[] counts = new long[onlyCounts ? patterns.size() : 0];
    return new Body() {
      private List<Object> lastFile = Collections.emptyList();

      @Override
      public void process(Object[] row) throws HiveException {
        int index = place.in(row).intValue();
        if (onlyCounts) {
          counts[index] += Matches.unpackCount(matches.in(row));
          return;
        }
        if (listing == Listing.FILES) {
          List<Object> found = Arrays.asList(index, file.in(row));
          if (!found.equals(lastFile)) {
            emit(patterns.get(index), file.in(row));
          }
          lastFile = found;
          return;
        }
        Object pattern = Writables.of(patterns.get(index));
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
