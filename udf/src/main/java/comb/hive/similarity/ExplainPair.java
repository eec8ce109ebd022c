package comb.hive.similarity;

import static comb.hive.similarity.NeighbourRows.orNull;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.ratings.Item;
import comb.ratings.RatingValue;
import comb.similarity.Neighbour;
import comb.similarity.PairReport;
import comb.similarity.Similarity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link PairReport}. */
@Description(
    name = "explain_pair",
    value =
        "_FUNC_(block, catalogue, options) - Aggregates blocks to an array of one struct, for the two chosen items: their"
            + " scores, the rank of the second in the list of the first, that list's lowest score, and the grid of their ratings.")
public final class ExplainPair extends AggregateFunction<PairReport> {
  public ExplainPair() {
    super(
        "array<struct<item:string,title:string,similar_item:string,similar_title:string,is_offered:boolean,"
            + "score:double,correlation:double,cosine:double,co_raters:bigint,rank:int,lowest:double,"
            + "grid:array<struct<rating:double,similar_rating:double,users:bigint>>>>",
        PairReport::new);
  }

  @Override
  protected BiConsumer<PairReport, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<Bytes> catalogue = arguments.binary("catalogue");
    Options options = new Options(arguments, false, false);
    return (report, row) -> report.add(block.in(row), catalogue.in(row), options.in(row));
  }

  @Override
  protected Object result(PairReport report) {
    Item first = report.pair[0];
    Item second = report.pair[1];
    if (first == null) {
      return Collections.emptyList();
    }
    Similarity found = report.similarity(second);
    List<Neighbour> list = report.list();
    int rank =
        1 + list.stream().map(each -> each.item).collect(Collectors.toList()).indexOf(second.id);
    List<Object> grid = new ArrayList<>();
    report.grid.forEach(
        (x, row) ->
            row.forEach(
                (y, users) ->
                    grid.add(
                        Arrays.asList(RatingValue.toDouble(x), RatingValue.toDouble(y), users))));
    return Collections.singletonList(
        Arrays.asList(
            first.id,
            first.titleOrId(),
            second.id,
            second.titleOrId(),
            second.isOffered,
            orNull(found.score),
            orNull(found.correlation),
            orNull(found.cosine),
            found.coRaters,
            rank == 0 ? null : rank,
            list.isEmpty() ? null : list.get(list.size() - 1).similarity.score,
            grid));
  }
}
