package comb.hive.text;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Workers;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.TableFunction;
import comb.hive.support.Task;
import comb.script.Figure;
import comb.text.LinkCounts;
import comb.text.link.Link;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link LinkCounts}. */
@Description(
    name = "count_links",
    value =
        "_FUNC_(file, text) - A row of (link, kind, occurrences, file) for each link of a chunk.")
public final class CountLinks extends TableFunction {
  public CountLinks() {
    super("link:string,kind:string,occurrences:bigint,file:string");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> file = arguments.text("file");
    Parameter<Bytes> text = arguments.text("text");
    Workers workers = Task.workers();
    return new Body() {
      private long lines;

      @Override
      public void process(Object[] row) throws HiveException {
        LinkCounts links;
        try {
          links = new LinkCounts(file.in(row).text(), text.or(row, Bytes.NONE), workers);
        } catch (CombException e) {
          throw new CombException(file.in(row).text() + ": " + CombException.cause(e));
        }
        lines += links.lines();
        for (Map.Entry<Link, Long> link : links.counts.entrySet()) {
          emit(link.getKey().text, link.getKey().kind, link.getValue(), file.in(row));
        }
      }

      @Override
      public void finish() {
        Reports.count(Figure.LINES, lines);
      }
    };
  }
}
