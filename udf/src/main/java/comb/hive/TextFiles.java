package comb.hive;

import comb.common.Slices;
import comb.common.Workers;
import comb.hive.input.Chunk;
import comb.hive.input.FileTable;
import comb.hive.input.TableSettings;
import comb.hive.support.Reports;
import comb.script.Figure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Text files as a table with a row for each line. */
public final class TextFiles extends FileTable {
  public TextFiles() {
    super("file:string,line:bigint,text:string", Reading.UNCUT);
  }

  @Override
  protected Decoder open(TableSettings settings, Workers workers) {
    return new Decoder() {
      private long number;

      @Override
      public Iterator<List<?>> read(Chunk chunk) {
        number = chunk.position == 0 ? 0 : number;
        List<List<?>> rows = new ArrayList<>();
        Slices.lines(chunk.text)
            .forEach(line -> rows.add(Arrays.asList(chunk.file, ++number, line)));
        Reports.count(Figure.LINES, rows.size());
        return rows.iterator();
      }
    };
  }
}
