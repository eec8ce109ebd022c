package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.Catalogue;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link Catalogue}. */
@Description(
    name = "parse_catalogue",
    value =
        "_FUNC_(file, text[, delimiter, columns]) - A row of (item, title) for each item that the"
            + " whole text of a catalogue lists.")
public final class ParseCatalogue extends TableFunction {
  public ParseCatalogue() {
    super("item:string,title:string");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<String> file = arguments.string("file");
    Parameter<Bytes> text = arguments.text("text");
    arguments.restAreOptional();
    Catalogue catalogue =
        new Catalogue(arguments.constantString("delimiter"), arguments.constantString("columns"));
    return new Body() {
      @Override
      public void process(Object[] row) throws HiveException {
        for (Map.Entry<String, String> entry :
            catalogue.read(file.in(row), text.in(row)).entrySet()) {
          emit(entry.getKey(), entry.getValue());
        }
      }

      @Override
      public void finish() {
        catalogue.checkNotEmpty();
      }
    };
  }
}
