package comb.script;

import static comb.script.Declaration.choice;
import static comb.script.Declaration.flag;
import static comb.script.Declaration.list;

import comb.common.CombException;

/** The variables of the jobs that search text. */
final class TextOptions {
  private TextOptions() {}

  static Declaration[] forGrep() {
    return new Declaration[] {
      list("pattern").required(),
      flag("ignore_case"),
      flag("whole_words"),
      flag("regex"),
      flag("count"),
      flag("highlight"),
      flag("invert_match"),
      flag("files_with_matches"),
      flag("only_matching"),
      choice("lines_with", "each", "any", "none")
          .byDefault(earlier -> isSet(earlier, "invert_match") ? "none" : "each"),
      choice("listing", "lines", "marked", "parts", "files", "counts")
          .byDefault(TextOptions::listing)
    };
  }

  static Declaration[] forIndex() {
    return new Declaration[0];
  }

  /** Of flags that clash, the one wins that does in GNU grep. */
  private static String listing(Settings flags) {
    if (isSet(flags, "files_with_matches")) {
      return "files";
    } else if (isSet(flags, "count")) {
      return "counts";
    } else if (!isSet(flags, "only_matching")) {
      return isSet(flags, "highlight") ? "marked" : "lines";
    } else if (isSet(flags, "invert_match")) {
      throw new CombException(
          "the lines of -v hold no match for --only-matching to show; leave one of them out");
    }
    return "parts";
  }

  private static boolean isSet(Settings flags, String name) {
    return Boolean.TRUE.equals(flags.value(name));
  }
}
