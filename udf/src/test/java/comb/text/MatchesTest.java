package comb.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import comb.common.Bytes;
import comb.common.Workers;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchesTest {
  @ParameterizedTest
  @CsvSource({
    "EACH, LINES, 0 0 an owl; 0 100001 owl wren; 1 100001 owl wren",
    "ANY, LINES, 0 0 an owl; 0 100001 owl wren",
    "EACH, MARKED, 0 0 an <owl>; 0 100001 <owl> wren; 1 100001 owl <wren>",
    "ANY, MARKED, 0 0 an <owl>; 0 100001 <owl> <wren>",
    "EACH, PARTS, 0 0 owl; 0 100001 owl; 1 100001 wren",
    "ANY, PARTS, 0 0 owl; 0 100001 owl; 0 100001 wren"
  })
  void linesAreNumberedThroughTheSlices(Selection selection, Listing listing, String expected) {
    Bytes text = new Bytes(("an owl\n" + "other\n".repeat(100_000) + "owl wren").getBytes(UTF_8));
    Grep grep = new Grep(List.of("owl", "wren"), false, false, false, new Workers(2));
    Matches matches = grep.find(text, selection, listing);
    List<String> rows = new ArrayList<>();
    matches.byPattern.forEach(
        (pattern, found) ->
            Matches.unpack(
                new Bytes(matches.pack(found)),
                (above, line) -> rows.add(pattern + " " + above + " " + line.text())));
    assertThat(String.join("; ", rows).replace('\uFDD0', '<').replace('\uFDD1', '>'))
        .isEqualTo(expected);
    assertThat(matches.lines).isEqualTo(100_002);
  }
}
