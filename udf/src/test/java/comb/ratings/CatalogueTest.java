package comb.ratings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.common.Bytes;
import comb.common.CombException;
import comb.ratings.parsing.Catalogue;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogueTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1::Up, Up|Away::A|B\n2::\"Q\" & A: 1; 2\n",
        "1\tUp, Up|Away\r\n2\t\"Q\" & A: 1; 2\t\r\n",
        "1,\"Up, Up|Away\",A|B\n2,\"\"\"Q\"\" & A: 1; 2\",C",
        "1;Up, Up|Away\n\n;;\n2;\"\"\"Q\"\" & A: 1; 2\"\n",
        " 1 | \"Up, Up|Away\" \n2|\"Q\" & A: 1; 2\n1|\"Up, Up|Away\"\n3|\n",
        "Our films,,\n\nNAME,plot,Movie ID\n\"Up, Up|Away\",\"two\nlines\",1\n\"Q\" & A: 1; 2,,2\n",
        "2026-03-01|Export\nid|title\n1|\"Up, Up|Away\"\n2|\"Q\" & A: 1; 2\n",
        ",id,title\n0,1,\"Up, Up|Away\"\n,id,title\n1,2,\"Q\" & A: 1; 2\n"
      })
  void everyFormGivesTheSameTitles(String file) {
    assertThat(read(new Catalogue(null, null), file))
        .isEqualTo(Map.of("1", "Up, Up|Away", "2", "\"Q\" & A: 1; 2"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          1,Up\\n2,"Two\\nlines"\\n1,Down => f, line 4: item '1' is listed twice, as 'Up' and as 'Down'
          Our films\\n1,Up\\n2,Down => f, line 1: 'Our films' is not an id and a title
          1,Up,Drama\\n2,Thing, The,Drama => line 2: 'Thing, The' may be one title or two fields
          1,Up\\n2,"Thing, The => line 2: a quote is not closed
          1\\t"Weird\\t1990\\n2\\tUp\\n3\\tBlue 12" => line 1: the quotes here would take in whole rows
          1,Up\\nid,title\\n3,Heat => line 1: this looks like an item, but stands above the header
          tconst,kind,title\\nt1,film,Up => fill in --items-columns item=NAME (
          userId,movieId,rating\\n1,1,4 => check that --items is the catalogue
          """)
  void whatIsWrongOrAmbiguousIsNamed(String file, String message) {
    assertThatThrownBy(() -> read(new Catalogue(null, null), file.translateEscapes()))
        .hasMessageContaining(message);
  }

  @Test
  void optionsSettleADoubt() {
    assertThat(read(new Catalogue(null, "item=tconst"), "tconst,kind,title\nt1,film,Up"))
        .isEqualTo(Map.of("t1", "Up"));
    assertThat(read(new Catalogue("pipe", "title,item"), "Up, Up|1"))
        .isEqualTo(Map.of("1", "Up, Up"));
  }

  @Test
  void filesOfAFolderMustAgree() {
    Catalogue catalogue = new Catalogue(null, null);
    read(catalogue, "1,Up");
    assertThat(read(catalogue, "id|title\n1|Up\n2|Down")).isEqualTo(Map.of("2", "Down"));
    assertThatThrownBy(() -> read(catalogue, "2::Sideways")).hasMessageContaining("listed twice");
  }

  @Test
  void aCatalogueWithNoTitleIsAnError() {
    Catalogue catalogue = new Catalogue(null, null);
    read(catalogue, "id,title\n1,\n");
    assertThatThrownBy(catalogue::checkNotEmpty).hasMessageContaining("f holds no titles");
  }

  @Test
  void anyBytesGiveTitlesOrOurOwnError() {
    Random random = new Random(6);
    String[] parts = {
      ",", "|", "::", "\t", "\"", "\n", "\r", " ", "1", "2", "id", "title", "é", "\u00A0"
    };
    int refused = 0;
    for (int round = 0; round < 5000; round++) {
      String file =
          random
              .ints(random.nextInt(14), 0, parts.length)
              .mapToObj(i -> parts[i])
              .collect(Collectors.joining());
      try {
        read(new Catalogue(null, null), file)
            .forEach(
                (id, title) ->
                    assertThat(file.replace("\"", ""))
                        .contains(id.replace("\"", ""), title.replace("\"", "")));
      } catch (CombException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(500, 4500);
  }

  @Test
  void aTitleOutranksAnIdAndIgnoresCaseAndSpaces() {
    ItemChooser chooser = new ItemChooser();
    chooser.add("1", "300");
    chooser.add("300", "Amélie");
    chooser.add("x7", null);
    chooser.add("8", "Empire Strikes Back, The (1980)");
    assertThat(chooser.choose(List.of("X7", "\u00A0AME\u0301LIE ", "300", "1")))
        .isEqualTo(Map.of("x7", 0, "300", 1, "1", 2));
    assertThatThrownBy(() -> chooser.choose(List.of("the empire strikes back")))
        .hasMessageContaining("the nearest are 'Empire Strikes Back, The (1980)'");
  }

  private static Map<String, String> read(Catalogue catalogue, String file) {
    return catalogue.read("f", new Bytes(file.getBytes(UTF_8)));
  }
}
