package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Times mean the same moment in any unit or zone. */
class InstantsTest {
  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path folder) {
    shelf = new Shelf(folder);
  }

  /** The tests run in the zone of Los Angeles. */
  @ParameterizedTest
  @CsvSource({
    "nanos.parquet, 2026-03-20, 63",
    "seconds-and-millis.csv, 2026-03-20, 63",
    "seconds-and-millis.csv, 1773964800000000, 63",
    "zone.orc, 2026-12-22, 356"
  })
  void aTimeIsAnInstant(String file, String from, int heldOut) {
    assertThat(ZoneId.systemDefault()).hasToString("America/Los_Angeles");
    assertThat(Comb.run("evaluate", kept("times/" + file), "--test-from", from).err())
        .contains("held out: " + heldOut + "\n");
  }

  @Test
  void theLaterRatingCountsWhateverItsUnitOrZone() throws IOException {
    assertThat(Comb.run("popular", kept("times/two-writers")).rows())
        .containsExactly(List.of("1", "7", "1", "1.0", "7"));
    // Each is a moment after the one before it.
    List<String> times =
        List.of(
            "1700000000000000000",
            "1700000000000001",
            "1700000000001",
            "1700000001",
            "2023-11-14T23:13:22+01:00");
    for (int later = 1; later < times.size(); later++) {
      Path file =
          shelf.write(
              "r.csv",
              "user,item,rating,time\na,x,1,%s\na,x,5,%s\n"
                  .formatted(times.get(later), times.get(later - 1)));
      assertThat(Comb.run("popular", file).column("mean"))
          .as(times.get(later))
          .containsExactly("1.0");
    }
    // In the hour that the clocks go back, the later of the two shows the earlier time.
    String zoned =
        "SELECT 'a' AS `user`, 'x' AS item, rating, CAST(t AS TIMESTAMP WITH LOCAL TIME ZONE) AS `time`"
            + " FROM (SELECT stack(2, 5, '2026-11-01 08:50:00 UTC', 1, '2026-11-01 09:10:00 UTC') AS (rating, t)) two";
    assertThat(Comb.run("popular", "--query", zoned).column("mean")).containsExactly("1.0");
  }
}
