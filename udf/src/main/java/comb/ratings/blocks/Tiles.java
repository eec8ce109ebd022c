package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.CodePoints;
import comb.common.Dictionary;
import comb.common.Groups;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.common.Workers;
import comb.ratings.Item;
import comb.ratings.PackedItems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the blocks of shards by item, for the self-join on the shard. Two more things travel through
 * that join, under shards below zero: each tile's {@link PackedItems}, and the {@link Votes} for
 * the most rated items, which are a tile that meets only itself.
 */
public final class Tiles {
  /** The items whose weights are learned. The time for that grows with the cube of it. */
  public static final int MODELLED = 1000;

  private static final String KIND = "a part of a tile";
  private static final int MODEL_TILE = -1;
  private static final int INVENTORY_SHARD = -1;
  private static final int MODEL_INVENTORY_SHARD = -2;
  private static final int FIRST_VOTES_SHARD = -3;

  /** A block has 0 or 1 as its second byte if its first is 0. */
  private static final int INVENTORY_MARK = 2;

  private static final int VOTES_MARK = 3;

  private final int tiles;
  private final @Nullable PackedItems inventory;
  private final Set<String> modelled = new HashSet<>();

  /** One row for the self-join. */
  public static final class Part {
    public final int shard;
    public final int tile;
    public final byte[] bytes;

    Part(int shard, int tile, byte[] bytes) {
      this.shard = shard;
      this.tile = tile;
      this.bytes = bytes;
    }
  }

  /** Learning needs an inventory. */
  public Tiles(int tiles, @Nullable PackedItems inventory, boolean learns) {
    this.tiles = tiles;
    this.inventory = inventory;
    if (learns && inventory != null) {
      PriorityQueue<Item> worstFirst =
          new PriorityQueue<>(
              Comparator.<Item>comparingLong(item -> item.counts.raters)
                  .thenComparing((left, right) -> CodePoints.compare(right.id, left.id)));
      for (Item item : inventory) {
        if (item.counts.raters > 0 && worstFirst.add(item) && worstFirst.size() > MODELLED) {
          worstFirst.remove();
        }
      }
      worstFirst.forEach(item -> modelled.add(item.id));
    }
  }

  /**
   * A block for every tile, even an empty one: the self-join must meet each tile's ratings in every
   * shard, or an item's raters would be undercounted. The inventories come with shard 0.
   */
  public List<Part> cut(int shard, Bytes block, Workers workers) {
    Workers.Started<byte[]> votes =
        workers.start(
            () ->
                modelled.isEmpty()
                    ? Bytes.NONE.array
                    : marked(VOTES_MARK, Votes.block(block, modelled)));
    List<Part> parts = shard == 0 && inventory != null ? cut(inventory) : new ArrayList<>();
    // The self-join has no use for stamps.
    if (tiles == 1 && !new Block(block).hasTimes) {
      parts.add(new Part(shard, 0, block.copy()));
    } else {
      Ratings ratings = Ratings.of(block);
      int[] tileOf = new int[ratings.items.size()];
      Arrays.setAll(tileOf, code -> tileOf(ratings.items.key(code).text()));
      Groups groups = ratings.grouped(ratings.item, tileOf, tiles);
      BlockWriter writer = new BlockWriter(ratings);
      for (int tile = 0; tile < tiles; tile++) {
        parts.add(new Part(shard, tile, writer.write(groups, tile, false)));
      }
    }
    if (!modelled.isEmpty()) {
      parts.add(new Part(FIRST_VOTES_SHARD - shard, MODEL_TILE, votes.await()));
    }
    return parts;
  }

  private List<Part> cut(PackedItems all) {
    Map<Integer, Packer> byTile = new TreeMap<>();
    IntStream.range(modelled.isEmpty() ? 0 : MODEL_TILE, tiles)
        .forEach(tile -> byTile.put(tile, PackedItems.start(true)));
    for (Item listed : all) {
      Item item = listed.brief(modelled.contains(listed.id));
      if (item.isModelled) {
        item.write(Objects.requireNonNull(byTile.get(MODEL_TILE)));
      }
      if (item.counts.raters > 0) {
        item.write(Objects.requireNonNull(byTile.get(tileOf(item.id))));
      }
    }
    List<Part> parts = new ArrayList<>();
    byTile.forEach(
        (tile, items) ->
            parts.add(
                new Part(
                    tile == MODEL_TILE ? MODEL_INVENTORY_SHARD : INVENTORY_SHARD,
                    tile,
                    marked(INVENTORY_MARK, items.finish(PackedItems.KIND)))));
    return parts;
  }

  private int tileOf(String id) {
    return (int) ((Dictionary.mix(id.hashCode()) >>> 33) % tiles);
  }

  public static boolean isInventory(Bytes part) {
    return hasMark(part, INVENTORY_MARK);
  }

  public static boolean isVotes(Bytes part) {
    return hasMark(part, VOTES_MARK);
  }

  /** The inventory, or the block of votes. */
  public static Bytes content(Bytes part) {
    Unpacker in = new Unpacker(part, KIND);
    in.count();
    in.count();
    return in.bytes();
  }

  private static byte[] marked(int mark, byte[] content) {
    return new Packer(content.length).unsigned(0).unsigned(mark).bytes(content).finish(KIND);
  }

  private static boolean hasMark(Bytes part, int mark) {
    return part.length() > 1 && part.array[part.from] == 0 && part.array[part.from + 1] == mark;
  }
}
