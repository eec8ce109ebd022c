package comb.hive.similarity;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.TableFunction;
import comb.script.Figure;
import comb.script.ListRemarks;
import comb.similarity.Neighbour;
import comb.similarity.NeighbourList;
import comb.similarity.Similarity;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** See {@link ListRemarks}. */
@Description(
    name = "list_rows",
    value =
        "_FUNC_(item, title, ratings, position, list, page, variables) - A row for each entry of an item's"
            + " list. If one that was asked for is empty, the account says why. For a page, what"
            + " that must explain is attached to the result, and the items must all come to one task.")
public final class ListRows extends TableFunction {
  public ListRows() {
    super(
        "title:string,similar_title:string,score:double,correlation:double,cosine:double,"
            + "co_raters:bigint,rank:int,item:string,similar_item:string");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<String> item = arguments.string("item");
    Parameter<String> title = arguments.string("title");
    Parameter<Long> ratings = arguments.whole("ratings");
    Parameter<Long> position = arguments.whole("position");
    Parameter<Bytes> list = arguments.binary("list");
    boolean isPage = arguments.constantFlag("page");
    Parameter<Map<String, @Nullable String>> variables = arguments.fields("variables");
    return new Body() {
      private @Nullable ListRemarks remarks;

      @Override
      public void process(Object[] row) throws HiveException {
        remarks = remarks == null ? new ListRemarks(variables.in(row)) : remarks;
        boolean isChosen = !position.isNull(row);
        NeighbourList best =
            isChosen && !list.isNull(row) ? NeighbourList.of(list.in(row)) : new NeighbourList();
        List<Neighbour> entries = best.bestFirst();
        give(item.in(row), title.in(row), entries);
        Reports.count(Figure.THIN_LEAD, remarks.thinLead(entries));
        if (isPage && best.hasWeights()) {
          remarks.addWeighted(item.in(row));
        }
        String why = entries.isEmpty() ? remarks.whyEmpty(ratings.in(row), isChosen) : null;
        if (why != null && isChosen && remarks.areChosen()) {
          Reports.note(title.in(row) + " has no similar items: " + why);
        }
        if (isPage) {
          remarks.add(item.in(row), title.in(row), ratings.in(row), why);
        }
      }

      @Override
      public void finish() {
        if (isPage && remarks != null) {
          Reports.write(Reports.ATTACHMENT, remarks.forPage());
        }
      }
    };
  }

  private void give(String item, String title, List<Neighbour> list) throws HiveException {
    Text id = new Text(item);
    Text name = new Text(title);
    int rank = 0;
    for (Neighbour each : list) {
      Similarity found = each.similarity;
      emit(
          name,
          each.titleOrId(),
          found.score,
          NeighbourRows.orNull(found.correlation),
          NeighbourRows.orNull(found.cosine),
          found.coRaters,
          ++rank,
          id,
          each.item);
    }
  }
}
