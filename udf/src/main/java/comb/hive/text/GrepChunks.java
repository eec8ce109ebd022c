package comb.hive.text;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.TableFunction;
import comb.script.Figure;
import comb.text.Grep;
import comb.text.Listing;
import comb.text.Matches;
import comb.text.Matches.Match;
import comb.text.Selection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link Grep}. */
@Description(
    name = "grep_chunks",
    value =
        "_FUNC_(file, position, line, text, encoding, listing, lines_with, "
            + GrepArguments.SIGNATURE
            + " - Rows for list_matches: the packed matches of one pattern in one chunk, or for counts"
            + " their number in one task. The column lines adds up to each chunk's lines. A text whose"
            + " first line is known gives a row for each match instead.")
public final class GrepChunks extends TableFunction {
  public GrepChunks() {
    super(
        "place:int,file:string,position:bigint,lines:bigint,line:bigint,text:string,matches:binary");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<String> file = arguments.string("file");
    Parameter<Long> position = arguments.whole("position");
    Parameter<Long> line = arguments.whole("line");
    Parameter<Bytes> text = arguments.text("text");
    boolean isGuessed = arguments.constantString("encoding") == null;
    Listing listing = GrepArguments.choice(arguments, "listing", Listing.class);
    Selection selection = GrepArguments.choice(arguments, "lines_with", Selection.class);
    boolean onlyCounts = listing == Listing.COUNTS;
    Grep grep = GrepArguments.take(arguments);
    long[][] counts = grep.newCounts();
    return new Body() {
      private long lines;

      @Override
      public void process(Object[] row) throws HiveException {
        Bytes chunk = text.or(row, Bytes.NONE);
        if (isGuessed && line.isNull(row)) {
          grep.checkEncoding(file.in(row), chunk);
        }
        if (onlyCounts) {
          lines += grep.count(chunk, selection, counts);
          return;
        }
        Matches matches = grep.find(chunk, selection, listing);
        lines += matches.lines;
        if (listing == Listing.FILES) {
          for (int place : matches.byPattern.keySet()) {
            emit(place, file.in(row), 0L, 0L, 0L, null, null);
          }
        } else if (line.isNull(row)) {
          emitPacks(file.in(row), position.in(row), matches);
        } else if (!matches.byPattern.isEmpty()) {
          emitLines(file.in(row), line.in(row), matches, listing);
        }
      }

      @Override
      public void finish() throws HiveException {
        Reports.count(Figure.LINES, lines);
        for (int place = 0; onlyCounts && place < grep.patterns.size(); place++) {
          long sum = 0;
          for (long[] ofThread : counts) {
            sum += ofThread[place];
          }
          if (sum > 0) {
            emit(place, "", 0L, 0L, 0L, null, Matches.packCount(sum));
          }
        }
      }
    };
  }

  /** The first pattern always has a row, which takes the chunk's lines. */
  private void emitPacks(String file, long position, Matches matches) throws HiveException {
    matches.byPattern.putIfAbsent(0, Collections.emptyList());
    for (Map.Entry<Integer, List<Match>> found : matches.byPattern.entrySet()) {
      long lines = found.getKey() == 0 ? matches.lines : 0;
      emit(found.getKey(), file, position, lines, null, null, matches.pack(found.getValue()));
    }
  }

  private void emitLines(String file, long first, Matches matches, Listing listing)
      throws HiveException {
    for (Map.Entry<Integer, List<Match>> found : matches.byPattern.entrySet()) {
      if (listing == Listing.PARTS) {
        // As rows, the parts of a line would be sorted by their text.
        byte[] parts = matches.pack(found.getValue());
        emit(found.getKey(), file, 0L, 0L, first, matches.shown(found.getValue().get(0)), parts);
        continue;
      }
      for (Match match : found.getValue()) {
        emit(found.getKey(), file, 0L, 0L, first + match.linesAbove, matches.shown(match), null);
      }
    }
  }
}
