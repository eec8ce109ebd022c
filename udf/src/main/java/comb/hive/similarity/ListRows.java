package comb.hive.similarity;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.FromFirstRow;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.TableFunction;
import comb.hive.support.Writables;
import comb.script.ListRemarks;
import comb.similarity.Neighbour;
import comb.similarity.NeighbourList;
import comb.similarity.Similarity;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** See {@link ListRemarks}. */
@Description(
    name = "list_rows",
    value =
        "_FUNC_(item, title, ratings, position, list, page, variables) - A row for each entry of an item's"
            + " list. If one that was asked for is empty, the account says why. For a page, every item has"
            + " a row, and three more columns say what the page must explain.")
public final class ListRows extends TableFunction {
  private static final int PAGE_ARGUMENT = 5;
  private static final String COLUMNS =
      "title:string,similar_title:string,score:double,correlation:double,cosine:double,"
          + "co_raters:bigint,rank:int,item:string,similar_item:string";

  public ListRows() {
    super(COLUMNS);
  }

  @Override
  protected String columns(ObjectInspector[] given) throws UDFArgumentException {
    Arguments page =
        new Arguments(getClass(), Arrays.copyOfRange(given, PAGE_ARGUMENT, PAGE_ARGUMENT + 1));
    return COLUMNS
        + (page.constantFlag("page") ? ",raters:bigint,remark:string,settings:string" : "");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> item = arguments.text("item");
    Parameter<Bytes> title = arguments.text("title");
    Parameter<Long> ratings = arguments.whole("ratings");
    Parameter<Long> position = arguments.whole("position");
    Parameter<Bytes> list = arguments.binary("list");
    boolean isPage = arguments.constantFlag("page");
    Parameter<Map<String, @Nullable String>> variables = arguments.fields("variables");
    FromFirstRow<ListRemarks> remarks =
        new FromFirstRow<>(row -> new ListRemarks(variables.in(row)));
    return new Body() {
      private boolean isFirst = true;

      @Override
      public void process(Object[] row) throws HiveException {
        Object id = Writables.of(item.in(row));
        Object name = Writables.of(title.in(row));
        boolean isChosen = !position.isNull(row);
        List<Neighbour> entries =
            isChosen && !list.isNull(row)
                ? NeighbourList.bestFirst(list.in(row))
                : Collections.emptyList();
        int rank = 0;
        for (Neighbour each : entries) {
          Similarity found = each.similarity;
          give(
              row,
              null,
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
        if (entries.isEmpty()) {
          String why = remarks.in(row).whyEmpty(ratings.in(row), isChosen);
          if (isChosen && remarks.in(row).areChosen()) {
            Reports.note(title.in(row).text() + " has no similar items: " + why);
          }
          if (isPage) {
            give(row, why, name, null, null, null, null, null, null, id, null);
          }
        }
      }

      private void give(Object[] row, @Nullable String remark, @Nullable Object... values)
          throws HiveException {
        String settings = isPage && isFirst ? remarks.in(row).settings() : null;
        isFirst = false;
        emit(isPage ? ArrayUtils.addAll(values, ratings.in(row), remark, settings) : values);
      }
    };
  }
}
