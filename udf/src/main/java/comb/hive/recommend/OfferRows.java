package comb.hive.recommend;

import comb.common.Bytes;
import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.recommend.Offer;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Offers stay packed until now, since Hive would take longer to sort their rows than we to make
 * them.
 */
@Description(
    name = "offer_rows",
    value =
        "_FUNC_(user, offers) - A row for each offer in the rows of list_offers, whose first must stay first.")
public final class OfferRows extends TableFunction {
  private static final Text TREND = new Text("(liked lately)");

  public OfferRows() {
    super(
        "user:string,rank:int,title:string,score:double,because:array<string>,item:string,because_items:array<string>");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<String> user = arguments.string("user");
    Parameter<Bytes> offers = arguments.binary("offers");
    return new Body() {
      private @Nullable ItemNames names;

      @Override
      public void process(Object[] row) throws HiveException {
        if (user.isNull(row)) {
          names = new ItemNames(offers.in(row));
        } else if (names == null) {
          throw new CombException(
              "offer_rows: the row of list_offers that has no user must come first");
        } else {
          give(new Text(user.in(row)), Offer.unpack(offers.in(row)), names);
        }
      }
    };
  }

  private void give(Text user, List<Offer> offers, ItemNames names) throws HiveException {
    int rank = 0;
    for (Offer each : offers) {
      List<Text> because = ItemNames.reasons(each, names.titles);
      if (each.isForTrend) {
        because.add(TREND);
      }
      forward(
          new Object[] {
            user,
            new IntWritable(++rank),
            names.titles.get(each.item),
            new DoubleWritable(each.score),
            because,
            names.ids.get(each.item),
            ItemNames.reasons(each, names.ids)
          });
    }
  }
}
