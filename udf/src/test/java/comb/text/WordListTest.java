package comb.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.common.Bytes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordListTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "owl\nDirty room\n",
        " owl \r\n\r\n\"dirty room\"",
        "owl\rdirty room\r",
        "owl,,\ndirty room,,\n,,\n",
        "1\towl\t17\n2\tdirty room\t3\n",
        "My list;\nkind;Word\nbird;owl\nplace;dirty room\n"
      })
  void everyFormGivesTheSameWords(String file) {
    assertThat(read("f.txt", file, null, null)).containsExactly("OWL", "DIRTY ROOM");
  }

  @Test
  void wordAloneOnTheFirstLineIsAHeaderOnlyInASheet() {
    assertThat(read("f.txt", "word\nowl", null, null)).containsExactly("WORD", "OWL");
    assertThat(read("f.csv", "word\nowl", null, null)).containsExactly("OWL");
  }

  @Test
  void aCommaInAFewLinesIsPartOfAPhrase() {
    assertThat(read("f.txt", "owl\nwren\nno, sir", null, null))
        .containsExactly("OWL", "WREN", "NO, SIR");
  }

  @Test
  void severalWordsOnMostLinesAreAmbiguous() {
    assertThatThrownBy(() -> read("f.txt", "owl,low", null, null))
        .hasMessageContaining("f.txt, line 1: 'owl,low' may be a phrase or several columns");
    assertThat(read("f.txt", "owl,low", "none", null)).containsExactly("OWL,LOW");
    assertThat(read("f.txt", "owl,low", null, "-,word")).containsExactly("LOW");
  }

  @ParameterizedTest
  @CsvSource({
    "Dirty-room 2, DIMOORRTY",
    "e\u0301te\u0301, TÉÉ",
    "Straße, AERSSST",
    "istanbul, ABILNSTU",
    "किताब, किताब",
    "बकिता, किताब",
    "42, ''"
  })
  void aKeyIsTheSortedLetters(String word, String key) {
    assertThat(AnagramKey.of(word)).isEqualTo(key);
  }

  private static List<String> read(String name, String file, String delimiter, String columns) {
    return new WordList(delimiter, columns).read(name, new Bytes(file.getBytes(UTF_8)));
  }
}
