package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.Tiles;
import comb.similarity.Tiling;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link Tiles}. */
@Description(
    name = "cut_tiles",
    value =
        "_FUNC_(shard, block, tiles) - Cuts a shard's block into rows of (shard, tile, block), where"
            + " each item belongs to one tile. tiles is a constant from 1 to 1000.")
public final class CutTiles extends TableFunction {
  public CutTiles() {
    super("shard:int,tile:int,block:binary");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Long> shard = arguments.whole("shard");
    Parameter<Bytes> block = arguments.binary("block");
    int tiles = arguments.constantCount("tiles", Tiling.MOST_TILES);
    return row -> {
      List<byte[]> blocks = Tiles.cut(block.in(row), tiles);
      for (int tile = 0; tile < tiles; tile++) {
        emit(shard.in(row).intValue(), tile, blocks.get(tile));
      }
    };
  }
}
