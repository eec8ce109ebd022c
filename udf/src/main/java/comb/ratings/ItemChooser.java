package comb.ratings;

import static comb.common.CombException.quote;

import comb.common.CodePoints;
import comb.common.CombException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Finds the items that a user asks for: by title, or failing that by id. */
public final class ItemChooser {
  private static final int SUGGESTIONS = 3;
  private static final int LONGEST_COMPARED = 200;

  private final Map<String, List<String>> itemsByTitle = new HashMap<>();

  /** An item without a title has its id here. */
  private final Map<String, String> titleByItem = new HashMap<>();

  private boolean hasTitles;

  public void add(String item, @Nullable String title) {
    String shown = title == null ? item : title;
    titleByItem.put(item, shown);
    itemsByTitle.computeIfAbsent(fold(shown), key -> new ArrayList<>()).add(item);
    hasTitles |= title != null;
  }

  /** For each item that is asked for, the index of the first request that means it. */
  public Map<String, Integer> choose(List<String> requests) {
    Map<String, Integer> positions = new HashMap<>();
    for (int position = 0; position < requests.size(); position++) {
      for (String item : find(requests.get(position))) {
        positions.putIfAbsent(item, position);
      }
    }
    return positions;
  }

  private List<String> find(String request) {
    List<String> titled = itemsByTitle.get(fold(request));
    if (titled != null) {
      return titled;
    }
    if (titleByItem.containsKey(request.trim())) {
      return Collections.singletonList(request.trim());
    }
    throw new CombException(
        "no item has the title or id %s; %sthe nearest are %s",
        quote(request), hasTitles ? "" : "titles need --items, and ", nearest(request));
  }

  private String nearest(String request) {
    String wanted = StringUtils.left(fold(request), LONGEST_COMPARED);
    Map<String, Integer> distances = new HashMap<>();
    for (String title : titleByItem.values()) {
      distances.put(title, distance(wanted, StringUtils.left(fold(title), LONGEST_COMPARED)));
    }
    Comparator<String> byDistance = Comparator.comparing(distances::get);
    return distances.keySet().stream()
        .sorted(byDistance.thenComparing(CodePoints::compare))
        .limit(SUGGESTIONS)
        .map(CombException::quote)
        .collect(Collectors.joining(", "));
  }

  /** People leave out the year, type only part of a title, and put "The" back in front. */
  private static int distance(String wanted, String title) {
    String bare = title.replaceFirst("\\s*\\(.*", "").replaceFirst("^(.*), (the|an?)$", "$2 $1");
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    int distance = Math.min(edits.apply(wanted, title), edits.apply(wanted, bare));
    return title.contains(wanted) ? Math.min(2 * distance, 1) : 2 * distance;
  }

  /** Upper case first, so that ß meets SS; composed, so that both ways to type é meet. */
  private static String fold(String title) {
    String folded =
        title.replace('\u00A0', ' ').trim().toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    return Normalizer.normalize(folded, Normalizer.Form.NFC);
  }
}
