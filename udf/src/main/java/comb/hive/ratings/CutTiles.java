package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.hive.support.Task;
import comb.hive.support.Unpacked;
import comb.ratings.PackedItems;
import comb.ratings.blocks.Tiles;
import comb.similarity.Measure;
import comb.similarity.Tiling;
import java.util.Collections;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link Tiles}. */
@Description(
    name = "cut_tiles",
    value =
        "_FUNC_(shard, block, tiles[, catalogue[, measure]]) - Cuts a shard's block into rows of (shard, tile, block), where"
            + " each item belongs to one tile. tiles is a constant from 1 to 1000. The measure learned needs the catalogue of"
            + " pack_items. Naming another measure spares the work for that.")
public final class CutTiles extends TableFunction {
  public CutTiles() {
    super("shard:int,tile:int,block:binary");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Long> shard = arguments.whole("shard");
    Parameter<Bytes> block = arguments.binary("block");
    int tiles = arguments.constantCount("tiles", Tiling.MOST_TILES);
    arguments.restAreOptional();
    Parameter<Bytes> catalogue = arguments.large("catalogue");
    String measure = arguments.constantString("measure");
    boolean learns = measure == null || Measure.named(measure) == Measure.LEARNED;
    Unpacked<Tiles> cutter =
        new Unpacked<>(
            Collections.singletonList(catalogue),
            row ->
                new Tiles(
                    tiles,
                    catalogue.isNull(row)
                        ? null
                        : new PackedItems(new Bytes(catalogue.in(row).copy())),
                    learns));
    return row -> {
      for (Tiles.Part part :
          cutter.in(row).cut(shard.in(row).intValue(), block.in(row), Task.workers())) {
        emit(part.shard, part.tile, part.bytes);
      }
    };
  }
}
