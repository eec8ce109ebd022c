package comb.text.link;

import java.util.List;

/** How a case from another suite fares. The kinds of failure are model-labelled. */
enum Outcome {
  PASS,
  BARE_DOMAIN,
  SCHEME_WITHOUT_SLASHES,
  ODD_HOST,
  ODD_CHARACTER,
  UNKNOWN_ENTITY,
  SECOND_LINK,
  UNKNOWN_SCHEME,
  BESIDE_UNDERSCORE,
  NOT_IN_ANGLE_BRACKETS,
  UNEXPLAINED;

  static Outcome of(SuiteCase suiteCase) {
    List<String> found = Found.in(suiteCase.text());
    if (found.equals(suiteCase.expected())) {
      return PASS;
    }
    if (suiteCase.expected().isEmpty()) {
      return ofUnwanted(suiteCase.text(), found.get(0));
    }
    return suiteCase.expected().stream()
        .filter(link -> !found.contains(link))
        .findFirst()
        .map(link -> ofMissed(suiteCase.text(), link))
        .orElse(found.size() == 2 ? SECOND_LINK : UNEXPLAINED);
  }

  private static Outcome ofUnwanted(String text, String link) {
    if (text.contains("_" + link) || text.contains(link + "_")) {
      return BESIDE_UNDERSCORE;
    }
    if (link.matches("(?!https?:|ftp:)\\w+://.*")) {
      return UNKNOWN_SCHEME;
    }
    return text.matches("<[^ \\\\]+>") ? UNEXPLAINED : NOT_IN_ANGLE_BRACKETS;
  }

  private static Outcome ofMissed(String text, String link) {
    if (link.matches("(?!www\\.)[^:@]+")) {
      return BARE_DOMAIN;
    }
    if (link.matches("[^/:]+:(?!//).*")) {
      return SCHEME_WITHOUT_SLASHES;
    }
    if (link.matches(".*://(\\.|[^/]*[,\\p{So}]).*|.*@([^.]+|.*\\..)")) {
      return ODD_HOST;
    }
    if (link.matches(".*[\"\\\\].*|[^(]*\\([^(]*\\)\\).+")) {
      return ODD_CHARACTER;
    }
    return text.matches("(?s).*&\\w+;") ? UNKNOWN_ENTITY : UNEXPLAINED;
  }
}
