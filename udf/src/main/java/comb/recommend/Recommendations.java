package comb.recommend;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.common.Workers;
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
    public final String item;
    public final String title;
    public final double score;

    /** Titles of the user's own items, the weightiest first. */
    public final List<String> because = new ArrayList<>();

    Recommendation(String item, String title, double score) {
      this.item = item;
      this.title = title;
      this.score = score;
    }
  }

  /** {@code count} is the most for one user. */
  public Recommendations(Bytes block, ItemLists lists, int count, Workers workers) {
    this.lists = lists;
    this.workers = workers;
    histories = new Histories(block, lists);
    recommenders = new Recommender[workers.count()];
    Arrays.setAll(recommenders, worker -> new Recommender(lists, count));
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

  private List<Recommendation> of(History history, Recommender recommender) {
    Best chosen = recommender.choose(history);
    Best[] reasons = recommender.reasons(history, chosen);
    List<Recommendation> found = new ArrayList<>();
    for (int place = 0; place < chosen.size; place++) {
      int item = chosen.numbers[place];
      Recommendation each =
          new Recommendation(lists.ids[item], lists.titles[item], chosen.scores[place]);
      for (int reason = 0; reason < reasons[place].size; reason++) {
        each.because.add(lists.titles[reasons[place].numbers[reason]]);
      }
      found.add(each);
    }
    return found;
  }
}
