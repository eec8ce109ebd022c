package comb.similarity;

import comb.common.Bytes;
import comb.common.CodePoints;
import comb.common.CombException;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.common.Workers;
import comb.ratings.blocks.ItemPacker;
import comb.ratings.blocks.RatingRows;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Shard;
import comb.ratings.blocks.Tiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Ratings that come row by row, and are all scored by one task, as a single tile. */
public final class RatingGroup implements Mergeable {
  /** The bytes of rows that wait to be packed. A task may hold many groups at once. */
  private static final int MOST_WAITING = 4 << 20;

  /** Roughly the heap of a buffer that has no rows. */
  private static final int EMPTY_BYTES = 18_000;

  /** Only one shard's users are unpacked at a time. */
  private static final int SHARDS = 8;

  private final Shard[] shards = new Shard[SHARDS];
  private @Nullable RatingRows waiting;
  private @Nullable Criteria criteria;
  private long size;
  private long users;

  public RatingGroup() {
    Arrays.setAll(shards, shard -> new Shard());
  }

  /** Where the next row goes. */
  public RatingRows rows(Criteria wanted) {
    criteria = wanted.after(criteria);
    if (waiting != null && waiting.memory() >= MOST_WAITING) {
      pack();
    }
    if (waiting == null) {
      waiting = new RatingRows(wanted.offers > 0);
    }
    return waiting;
  }

  /** Null if there are no rows. */
  public @Nullable Criteria criteria() {
    return criteria;
  }

  /** One for each shard, once all the rows have come. */
  public List<Bytes> blocks() {
    pack();
    users = 0;
    Ratings unpacked = new Ratings(0, true);
    List<Bytes> blocks = new ArrayList<>();
    for (Shard shard : shards) {
      shard.usesTimes = criteria != null && criteria.offers > 0;
      blocks.add(new Bytes(shard.finish(unpacked).block));
      users += unpacked.users.size();
    }
    return blocks;
  }

  /** In the {@link #blocks}. */
  public long users() {
    return users;
  }

  /** Each item's list, in the order of the ids. It uses up the {@link #blocks}. */
  public Map<String, NeighbourList> lists(List<Bytes> blocks, Workers workers) {
    Map<String, NeighbourList> lists = new TreeMap<>(CodePoints::compare);
    Criteria wanted = criteria;
    if (wanted == null) {
      return lists;
    }
    Tiles cutter = new Tiles(1, wanted.learns() ? ItemPacker.of(blocks) : null, wanted.learns());
    Map<Integer, TilePair> tiles = new HashMap<>();
    for (int shard = 0; shard < SHARDS; shard++) {
      for (Tiles.Part part : cutter.cut(shard, blocks.set(shard, Bytes.NONE), workers)) {
        Bytes block = new Bytes(part.bytes);
        tiles.computeIfAbsent(part.tile, key -> new TilePair(workers)).add(block, block, wanted);
      }
    }
    for (TilePair tile : tiles.values()) {
      tile.neighbours().forEach((item, list) -> lists.merge(item, list, NeighbourList::joined));
    }
    return lists;
  }

  private void pack() {
    if (waiting != null) {
      size += waiting.size();
      waiting.finish(SHARDS).forEach(piece -> shards[piece.shard].add(new Bytes(piece.bytes), 0));
      waiting = null;
      checkSize();
    }
  }

  private long packedBytes() {
    return Arrays.stream(shards).mapToLong(Shard::memory).sum();
  }

  private void checkSize() {
    checkRoom(Tiling.ratingsCost(size, packedBytes()), size - 1, "ratings");
  }

  /** Refuses work of this cost, which comes of having over so many things. */
  public void checkRoom(long cost, long most, String things) {
    if (!Tiling.fits(cost, Runtime.getRuntime().maxMemory())) {
      throw new CombException(
          "a group has over %,d %s, which is more than one task can hold; use the tiled query in hql/%s.hql",
          most,
          things,
          criteria != null && criteria.offers > 0 ? "own_recommendations" : "own_table");
    }
  }

  @Override
  public void write(Packer out) {
    pack();
    out.unsigned(criteria == null ? 0 : 1);
    if (criteria != null) {
      criteria.write(out);
      out.unsigned(size);
      Arrays.stream(shards).forEach(shard -> shard.write(out));
    }
  }

  @Override
  public void merge(Unpacker in) {
    if (in.count() == 1) {
      criteria = Criteria.read(in).after(criteria);
      size += in.unsigned();
      Arrays.stream(shards).forEach(shard -> shard.merge(in));
      checkSize();
    }
  }

  @Override
  public long memory() {
    return packedBytes() + EMPTY_BYTES + (waiting == null ? 0 : 2 * waiting.memory());
  }
}
