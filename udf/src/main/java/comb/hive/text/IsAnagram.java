package comb.hive.text;

import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.ScalarFunction;
import comb.text.AnagramKey;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.exec.Description;

/** Compares {@link AnagramKey}s. */
@Description(
    name = "is_anagram",
    value =
        "_FUNC_(word, scrambles) - Whether the word has just the letters of one of the scrambles,"
            + " which are a constant: an array, or a string with one on each line.",
    extended = "> SELECT _FUNC_('listen', array('NETSIL', 'WLO'));\ntrue")
public final class IsAnagram extends ScalarFunction {
  public IsAnagram() {
    super("boolean");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<String> word = arguments.string("word");
    Set<String> keys =
        arguments.constantStrings("scrambles").stream()
            .map(AnagramKey::of)
            .collect(Collectors.toSet());
    return row -> {
      String text = word.orNull(row);
      return text == null ? null : keys.contains(AnagramKey.of(text));
    };
  }
}
