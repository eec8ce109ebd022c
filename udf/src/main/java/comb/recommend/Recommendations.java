package comb.recommend;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.common.Workers;
import comb.ratings.Item;
import comb.recommend.Histories.History;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What to recommend to the users of one shard. */
public final class Recommendations {
  private final ItemLists lists;
  private final Histories histories;
  private final Workers workers;
  private final Recommender[] recommenders;

  /** One item for one user. */
  public static final class Recommendation {
    public final Item item;
    public final double score;

    /** The user's own items, the weightiest first. */
    public final List<Item> because = new ArrayList<>();

    /** Whether it owes most of its score to being liked lately. */
    public final boolean isForTrend;

    Recommendation(Item item, double score, boolean isForTrend) {
      this.isForTrend = isForTrend;
      this.item = item;
      this.score = score;
    }
  }

  /** {@code count} is the most for one user. With {@code fills}, popular items make it up. */
  public Recommendations(Bytes block, ItemLists lists, int count, boolean fills, Workers workers) {
    this.lists = lists;
    this.workers = workers;
    histories = new Histories(block, lists);
    recommenders = new Recommender[workers.count()];
    Arrays.setAll(recommenders, worker -> new Recommender(lists, count, fills));
  }

  /** The ids of the users, by their numbers. */
  public Dictionary users() {
    return histories.users;
  }

  /** For each of these users, the best first. */
  public List<List<Recommendation>> of(int[] users) {
    List<List<Recommendation>> found =
        new ArrayList<>(Collections.nCopies(users.length, Collections.emptyList()));
    workers.forEach(
        users.length,
        (worker, index) -> found.set(index, of(histories.of(users[index]), recommenders[worker])));
    return found;
  }

  /** For a user who has rated nothing. */
  public List<Recommendation> ofStranger() {
    return of(History.NONE, recommenders[0]);
  }

  private List<Recommendation> of(History history, Recommender recommender) {
    Best chosen = recommender.choose(history);
    Best[] reasons = recommender.reasons(history, chosen);
    List<Recommendation> found = new ArrayList<>();
    for (int place = 0; place < chosen.size; place++) {

      Recommendation each =
          new Recommendation(
              lists.items[chosen.numbers[place]],
              chosen.scores[place],
              recommender.isForTrend(chosen, place));
      for (int reason = 0; reason < reasons[place].size; reason++) {
        each.because.add(lists.items[reasons[place].numbers[reason]]);
      }
      found.add(each);
    }
    return found;
  }
}
