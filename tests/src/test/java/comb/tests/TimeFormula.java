package comb.tests;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;

/** The formula for ratings with times, worked out plainly from the manual's words. */
final class TimeFormula {
  /** By their recent votes, and then by id. */
  final List<String> bestsellers;

  private final List<DatedRating> all;
  private final Map<String, List<DatedRating>> byUser;
  private final Map<String, List<DatedRating>> byItem;
  private final Map<String, Double> recent = new HashMap<>();
  private final Map<String, Double> rowsAfter = new HashMap<>();
  private final Map<List<String>, Double> companions = new HashMap<>();
  private final double recentVotes;
  private final double meanVote;
  private final double trust;
  private final double average;

  /** Their times must sort as text. */
  TimeFormula(List<DatedRating> all) {
    this.all = all;
    byUser = all.stream().collect(groupingBy(DatedRating::user));
    byItem = all.stream().collect(groupingBy(DatedRating::item));
    Map<String, Long> byTime = all.stream().collect(groupingBy(DatedRating::time, counting()));
    for (String time : byTime.keySet()) {
      // Those of the same time count as half later.
      byTime.forEach(
          (other, rows) ->
              rowsAfter.merge(
                  time, rows * (1.0 + Integer.signum(other.compareTo(time))) / 2, Double::sum));
    }
    byUser.values().forEach(this::addCompanions);
    for (List<List<String>> pairs :
        companions.keySet().stream().collect(groupingBy(pair -> pair.get(0))).values()) {
      pairs.sort(Comparator.comparing(pair -> -companions.get(pair)));
      pairs.stream().skip(100).forEach(companions::remove);
    }
    for (DatedRating rating : all) {
      double share = rowsAfter.get(rating.time()) / all.size();
      double fading = Math.max(Math.pow(0.5, share / 0.02), (1 - share) / 1e4);
      recent.merge(rating.item(), vote(rating) * fading, Double::sum);
    }
    bestsellers =
        recent.keySet().stream()
            .sorted()
            .sorted(Comparator.comparing(item -> -recent.get(item)))
            .toList();
    recentVotes = recent.values().stream().reduce(0.0, Double::sum);
    meanVote = all.stream().mapToDouble(this::vote).average().orElseThrow();
    trust = recentVotes / (recentVotes + 100);
    average = 1.0 / byItem.size();
  }

  /**
   * What each of the user's items gives to the score without the trend. {@code weights} are the
   * scores of similar, by their pair.
   */
  Map<String, Double> personal(String user, String item, Map<List<String>, Double> weights) {
    Map<String, Double> parts =
        parts(user, item, weights, rating -> vote(rating) + 1.5 * shareOfLatest(rating));
    Map<String, Double> company = parts(user, item, companions, this::shareOfLatest);
    double sum = company.values().stream().reduce(0.0, Double::sum);
    company.forEach((own, part) -> parts.merge(own, part / Math.sqrt(sum) / 2, Double::sum));
    List<DatedRating> history = byUser.get(user);
    double hits = history.stream().mapToDouble(rating -> Math.sqrt(hit(rating.item()))).sum();
    double keenness = Math.min(1, hits / (history.size() + 1));
    parts.replaceAll((own, part) -> part * (1 + keenness * (Math.sqrt(rise(item)) - 1)));
    return parts;
  }

  /** Over 0.2 plus the highest sum of any unrated item. Empty unless their own sum is positive. */
  private Map<String, Double> parts(
      String user,
      String item,
      Map<List<String>, Double> weights,
      ToDoubleFunction<DatedRating> amount) {
    Map<String, Double> sums = new HashMap<>();
    Map<String, Double> parts = new HashMap<>();
    for (DatedRating rating : byUser.get(user)) {
      double given = amount.applyAsDouble(rating);
      for (String other : bestsellers) {
        double weight = weights.getOrDefault(List.of(rating.item(), other), 0.0);
        sums.merge(other, given * weight, Double::sum);
      }
      parts.put(rating.item(), given * weights.getOrDefault(List.of(rating.item(), item), 0.0));
    }
    byUser.get(user).forEach(rating -> sums.remove(rating.item()));
    parts.replaceAll((own, part) -> part / (0.2 + Collections.max(sums.values())));
    return sums.get(item) > 0 ? parts : new HashMap<>();
  }

  private void addCompanions(List<DatedRating> own) {
    List<DatedRating> paired =
        own.stream().filter(rating -> freshness(rating) > 0 || later(rating) < 15).toList();
    if (paired.stream().noneMatch(rating -> freshness(rating) > 0)) {
      return;
    }
    for (DatedRating one : paired) {
      for (DatedRating other : paired) {
        double distance =
            one.time().equals(other.time())
                ? ties(one) / 2.0
                : Math.abs(later(one) + ties(one) / 2.0 - later(other) - ties(other) / 2.0);
        int order = Integer.signum(other.time().compareTo(one.time()));
        if (!one.equals(other) && order >= 0 && distance <= 10 && vote(one) * vote(other) > 0) {
          double weight =
              freshness(other) * (order == 0 ? 0.5 : 1) * Math.sqrt(Math.max(1, all.size() / 1e5));
          double raters =
              (byItem.get(one.item()).size() + 5.0) * (byItem.get(other.item()).size() + 5);
          companions.merge(
              List.of(one.item(), other.item()), weight / Math.sqrt(raters), Double::sum);
        }
      }
    }
  }

  private double freshness(DatedRating rating) {
    return Math.max(0, 1 - rowsAfter.get(rating.time()) / Math.min(40_000, 0.4 * all.size()));
  }

  private long later(DatedRating rating) {
    return byUser.get(rating.user()).stream()
        .filter(other -> other.time().compareTo(rating.time()) > 0)
        .count();
  }

  private long ties(DatedRating rating) {
    return byUser.get(rating.user()).stream()
        .filter(other -> other.time().equals(rating.time()))
        .count();
  }

  private double hit(String item) {
    double share = recent.get(item) / recentVotes;
    boolean isHit = share >= average && bestsellers.indexOf(item) < 1000;
    return isHit ? trust * share / (0.015 + 3 * average) : 0;
  }

  double trend(String user, String item) {
    List<DatedRating> ratings = byItem.get(item);
    double votes = ratings.stream().mapToDouble(this::vote).sum();
    double liking = (votes + 5 * meanVote) / (ratings.size() + 5) / meanVote;
    int length = Math.min(500, byUser.get(user).size());
    double heat = 0.6 * Math.pow(Math.min(1.3, liking), 4) / Math.sqrt(length);
    return Math.sqrt(hit(item)) * (heat + Math.sqrt(length) * Math.pow(rise(item), 1.5) / 500);
  }

  private double rise(String item) {
    double ever = byItem.get(item).size() / (double) all.size();
    return Math.pow((recent.get(item) / recentVotes + average / 2) / (ever + average / 2), trust);
  }

  private double vote(DatedRating rating) {
    double highest =
        byUser.get(rating.user()).stream().mapToDouble(DatedRating::stars).max().orElseThrow();
    return Math.pow(rating.stars() / highest, 2);
  }

  /** The ratings of one time get the mean of their places, if one of those is among the last 15. */
  private double shareOfLatest(DatedRating rating) {
    long later = later(rating);
    long ties = ties(rating);
    double places =
        LongStream.range(later, later + ties).mapToDouble(place -> Math.pow(0.85, place)).sum();
    return later >= 15 ? 0 : places / ties * Math.sqrt(vote(rating));
  }
}
