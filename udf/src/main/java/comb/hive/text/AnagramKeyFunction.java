package comb.hive.text;

import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.ScalarFunction;
import comb.text.AnagramKey;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link AnagramKey}. */
@Description(
    name = "anagram_key",
    value =
        "_FUNC_(word) - The word's letters in upper case, sorted. Anagrams share it; accents count.",
    extended = "> SELECT _FUNC_('Dirty room!');\nDIMOORRTY")
public final class AnagramKeyFunction extends ScalarFunction {
  public AnagramKeyFunction() {
    super("string");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<String> word = arguments.string("word");
    return row -> {
      String text = word.orNull(row);
      return text == null ? null : AnagramKey.of(text);
    };
  }
}
