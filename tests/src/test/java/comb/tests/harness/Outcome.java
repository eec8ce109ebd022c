package comb.tests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;

/** What a command left on its two streams, and its exit status. */
public record Outcome(int status, String out, String err) {
  /** The TSV of a command that must have succeeded: its header, then its rows. */
  public List<List<String>> table() {
    assertThat(status).as(err).isZero();
    return parse(out);
  }

  /** As {@link #table}, without the header. */
  public List<List<String>> rows() {
    List<List<String>> table = table();
    return table.subList(1, table.size());
  }

  public List<String> column(String name) {
    int place = table().get(0).indexOf(name);
    return rows().stream().map(row -> row.get(place)).toList();
  }

  /** Asserts status 2, no result, and one line that holds every part. */
  public void assertFails(String... parts) {
    assertThat(status).as(err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).hasLineCount(1).startsWith("comb: ").contains(parts);
  }

  /** Cells, with TSV's escapes undone. */
  public static List<List<String>> parse(String tsv) {
    return tsv.lines()
        .map(line -> Arrays.stream(line.split("\t", -1)).map(Outcome::unescape).toList())
        .toList();
  }

  private static String unescape(String cell) {
    return cell.indexOf('\\') < 0 ? cell : cell.translateEscapes();
  }
}
