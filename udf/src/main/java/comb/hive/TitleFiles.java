package comb.hive;

import comb.common.Workers;
import comb.delimited.Columns;
import comb.hive.input.Chunk;
import comb.hive.input.FileTable;
import comb.hive.input.TableSettings;
import comb.hive.support.Reports;
import comb.ratings.parsing.Catalogue;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Catalogues as a table with a row for each item that has a title. See {@link Catalogue}. */
public final class TitleFiles extends FileTable {
  public TitleFiles() {
    super("item:string,title:string", Reading.WHOLE);
  }

  @Override
  protected String optionalColumn() {
    return ",details:map<string,string>";
  }

  private static Catalogue catalogue(TableSettings settings) {
    Catalogue catalogue =
        new Catalogue(settings.get(TableSettings.DELIMITER), settings.get(TableSettings.COLUMNS));
    catalogue.columns.withOthers(settings.flag(TableSettings.WIDE));
    return catalogue;
  }

  @Override
  protected Columns fileColumns(TableSettings settings) {
    return catalogue(settings).columns;
  }

  @Override
  protected Decoder open(TableSettings settings, Workers workers) {
    Catalogue catalogue = catalogue(settings);
    return new Decoder() {
      @Override
      public Iterator<List<Object>> read(Chunk chunk) {
        Map<String, String> titles =
            chunk.rows != null
                ? catalogue.read(chunk.rows)
                : catalogue.read(chunk.file, chunk.text);
        return titles.keySet().stream()
            .map(
                id ->
                    Arrays.asList(
                        id,
                        titles.get(id),
                        catalogue.details.getOrDefault(id, Collections.emptyMap())))
            .map(row -> catalogue.columns.wantsOthers ? row : row.subList(0, 2))
            .iterator();
      }

      @Override
      public Iterator<List<?>> finish() {
        catalogue.checkNotEmpty();
        catalogue.readings.forEach(Reports::note);
        return Collections.emptyIterator();
      }
    };
  }
}
