package comb.script;

import comb.similarity.Neighbour;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What is said beside the lists of similar items: why one is empty, and what made them. */
public final class ListRemarks {
  private static final int FEW = 15;
  static final String THIN =
      "most rows rest on fewer than "
          + FEW
          + " co-raters, who can agree by chance; try --shrink 100 -l 0";

  private final Map<String, @Nullable String> variables;
  private final StringJoiner weighted = new StringJoiner(",", "[", "]");
  private final StringJoiner items = new StringJoiner(",", "[", "]");
  private final Map<String, Integer> remarks = new LinkedHashMap<>();

  public ListRemarks(Map<String, @Nullable String> variables) {
    this.variables = variables;
  }

  /** Whether the user asked for some of the lists only. */
  public boolean areChosen() {
    return variables.get("movie") != null;
  }

  /** The list's part of {@link Figure#THIN_LEAD}. Whoever shrinks scores needs no advice. */
  public long thinLead(List<Neighbour> list) {
    boolean isRaw =
        "blend".equals(variables.get("measure")) && "0.0".equals(variables.get("shrink"));
    return isRaw
        ? list.stream().mapToLong(each -> each.similarity.coRaters < FEW ? 1 : -1).sum()
        : 0;
  }

  /** Tells the page that the item's list has learned weights. */
  public void addWeighted(String item) {
    weighted.add(json(item));
  }

  public String whyEmpty(long raters, boolean isChosen) {
    long needed = Long.parseLong(String.valueOf(variables.get("min_co_raters")));
    if (raters == 0) {
      return "nobody rated it";
    } else if (!isChosen) {
      return "its list was not asked for with -m";
    } else if (raters < needed) {
      return String.format(
          "it has only %s of the %s raters that --min-co-raters asks for", raters, needed);
    }
    String none = isLimited() ? "none that --items-where offers" : "none";
    String coRaters = needed + " co-raters (--min-co-raters)";
    String score = variables.get("min_score");
    return score == null
        ? none + " has " + coRaters
        : none + " has both " + coRaters + " and a score of " + score + " (--min-score)";
  }

  /** Tells the page of an item. The rows have the title of one that needs no remark. */
  public void add(String item, String title, long raters, @Nullable String remark) {
    String entry = json(item) + "," + raters;
    if (remark != null) {
      entry +=
          "," + remarks.computeIfAbsent(json(remark), key -> remarks.size()) + "," + json(title);
    }
    items.add("[" + entry + "]");
  }

  /** What the page needs beside the rows, as JSON in ASCII. */
  public String forPage() {
    return String.format(
        "{\"settings\":%s,\"remarks\":%s,\"items\":%s,\"weighted\":%s}",
        json(settings()), remarks.keySet(), items, weighted);
  }

  private static String json(String text) {
    return Quoting.string(text).replace('\'', '"');
  }

  /** As in {@code measure=blend top=15}. */
  private String settings() {
    StringJoiner settings = new StringJoiner(" ");
    variables.forEach(
        (name, value) -> {
          if (value != null && !name.matches("movie|items_where")) {
            settings.add(name + "=" + value.replaceFirst("\\.0$", ""));
          }
        });
    return settings + (areChosen() ? " chosen=true" : "") + (isLimited() ? " limited=true" : "");
  }

  private boolean isLimited() {
    return variables.get("items_where") != null;
  }
}
