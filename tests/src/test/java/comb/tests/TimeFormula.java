package comb.tests;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** The formula for ratings with times, worked out plainly from the manual's words. */
final class TimeFormula {
  /** By their recent votes, and then by id. */
  final List<String> bestsellers;

  private final List<DatedRating> all;
  private final Map<String, List<DatedRating>> byUser;
  private final Map<String, List<DatedRating>> byItem;
  private final Map<String, Double> recent = new HashMap<>();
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
    for (DatedRating rating : all) {
      double later = byTime.get(rating.time()) / 2.0;
      for (Map.Entry<String, Long> rows : byTime.entrySet()) {
        later += rows.getKey().compareTo(rating.time()) > 0 ? rows.getValue() : 0;
      }
      double share = later / all.size();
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

  /** The score without the trend. {@code weights} are the scores of similar, by their pair. */
  double taste(String user, String item, Map<List<String>, Double> weights) {
    Map<String, Double> sums = new HashMap<>();
    for (DatedRating rating : byUser.get(user)) {
      double amount = vote(rating) + 3 * shareOfLatest(rating);
      for (String other : bestsellers) {
        double weight = weights.getOrDefault(List.of(rating.item(), other), 0.0);
        sums.merge(other, amount * weight, Double::sum);
      }
    }
    byUser.get(user).forEach(rating -> sums.remove(rating.item()));
    return Math.max(0, sums.get(item))
        / Collections.max(sums.values())
        * Math.pow(rise(item), 1 / 8.0);
  }

  double trend(String user, String item) {
    double share = recent.get(item) / recentVotes;
    boolean isHit = share >= average && bestsellers.indexOf(item) < 1000;
    double hit = isHit ? trust * share / (0.015 + 3 * average) : 0;
    List<DatedRating> ratings = byItem.get(item);
    double votes = ratings.stream().mapToDouble(this::vote).sum();
    double liking = (votes + 5 * meanVote) / (ratings.size() + 5) / meanVote;
    int length = Math.min(500, byUser.get(user).size());
    return 3 * hit * Math.pow(Math.min(1.3, liking), 3) / length
        + Math.sqrt(hit * length) * Math.pow(rise(item), 1.5) / 200;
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
    List<DatedRating> own = byUser.get(rating.user());
    long later = own.stream().filter(other -> other.time().compareTo(rating.time()) > 0).count();
    long ties = own.stream().filter(other -> other.time().equals(rating.time())).count();
    double places =
        LongStream.range(later, later + ties).mapToDouble(place -> Math.pow(0.85, place)).sum();
    return later >= 15 ? 0 : places / ties * Math.sqrt(vote(rating));
  }
}
