package comb.hive.ratings;

import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.ItemChooser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link ItemChooser}. */
@Description(
    name = "choose_items",
    value =
        "_FUNC_(item, title, ratings, movies) - Passes on all items, which must come to one"
            + " task, titled as by title_of, with the position of the first of movies that means each: NULL if none does,"
            + " 0 if movies is NULL. Fails on a movie that is no title or id, offering the nearest.")
public final class ChooseItems extends TableFunction {
  public ChooseItems() {
    super("item:string,title:string,ratings:bigint,position:int");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<String> item = arguments.string("item");
    Parameter<String> title = arguments.string("title");
    Parameter<Long> ratings = arguments.whole("ratings");

    List<String> movies = arguments.constantStrings("movies");
    ItemChooser chooser = new ItemChooser();
    Map<String, Object[]> held = new LinkedHashMap<>();
    return new Body() {
      @Override
      public void process(Object[] row) throws HiveException {
        Object[] values = {
          item.in(row),
          TitleOf.titleOrId(item.in(row), title.orNull(row), ratings.in(row) > 0),
          ratings.in(row),
          0
        };
        if (movies.isEmpty()) {
          emit(values);
        } else {
          chooser.add(item.in(row), title.orNull(row));
          held.put(item.in(row), values);
        }
      }

      @Override
      public void finish() throws HiveException {
        Map<String, Integer> positions = chooser.choose(movies);
        for (Map.Entry<String, Object[]> entry : held.entrySet()) {
          Object[] values = entry.getValue();
          emit(values[0], values[1], values[2], positions.get(entry.getKey()));
        }
      }
    };
  }
}
