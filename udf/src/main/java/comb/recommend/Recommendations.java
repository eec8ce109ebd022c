package comb.recommend;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.common.Workers;
import comb.recommend.Histories.History;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What to recommend to the users of one shard. */
public final class Recommendations {
  private static final int USERS_AT_ONCE = 256;

  private final Histories histories;
  private final Workers workers;
  private final Recommender[] recommenders;

  /** Takes one user's items, the best first. There may be none. */
  public interface Receiver<E extends Exception> {
    void take(String user, List<Offer> list) throws E;
  }

  /** {@code count} is the most for one user. With {@code fills}, popular items make it up. */
  public Recommendations(Bytes block, ItemLists lists, int count, boolean fills, Workers workers) {
    this.workers = workers;
    histories = new Histories(block, lists);
    recommenders = new Recommender[workers.count()];
    Arrays.setAll(recommenders, worker -> new Recommender(lists, count, fills));
  }

  /** The next users are served while the receiver is busy. */
  public <E extends Exception> void forEach(Predicate<String> isWanted, Receiver<E> receiver)
      throws E {
    Dictionary ids = histories.users;
    int[] wanted =
        IntStream.range(0, ids.size())
            .filter(user -> isWanted.test(ids.key(user).text()))
            .toArray();
    Workers.Started<List<List<Offer>>> next = workers.start(() -> batch(wanted, 0));
    for (int from = 0; from < wanted.length; from += USERS_AT_ONCE) {
      List<List<Offer>> found = next.await();
      int following = from + found.size();
      next = workers.start(() -> batch(wanted, following));
      for (int i = 0; i < found.size(); i++) {
        receiver.take(ids.key(wanted[from + i]).text(), found.get(i));
      }
    }
  }

  private List<List<Offer>> batch(int[] wanted, int from) {
    int[] users = Arrays.copyOfRange(wanted, from, Math.min(wanted.length, from + USERS_AT_ONCE));
    List<List<Offer>> found =
        new ArrayList<>(Collections.nCopies(users.length, Collections.emptyList()));
    workers.forEach(
        users.length,
        (worker, index) -> found.set(index, of(histories.of(users[index]), recommenders[worker])));
    return found;
  }

  /** For a user who has rated nothing. */
  public List<Offer> ofStranger() {
    return of(History.NONE, recommenders[0]);
  }

  private static List<Offer> of(History history, Recommender recommender) {
    Best chosen = recommender.choose(history);
    Best[] reasons = recommender.reasons(history, chosen);
    List<Offer> found = new ArrayList<>(chosen.size);
    for (int place = 0; place < chosen.size; place++) {
      found.add(
          new Offer(
              chosen.numbers[place],
              chosen.scores[place],
              recommender.isForTrend(chosen, place),
              Arrays.copyOf(reasons[place].numbers, reasons[place].size)));
    }
    return found;
  }
}
