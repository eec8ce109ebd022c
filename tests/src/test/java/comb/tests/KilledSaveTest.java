package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Days;
import comb.tests.harness.Killer;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A save, and the making of a warehouse, killed at step after step. */
@Tag("slow")
class KilledSaveTest {
  private static final List<Object> SAVE =
      List.of("popular", Comb.sample("ratings.csv"), "--save", "top", "--warehouse", "shop", "-k");

  @TempDir Path folder;
  private CombProcess comb;

  @BeforeEach
  void makeFolders() throws IOException {
    comb = new CombProcess(folder);
  }

  @Test
  void theTableIsAlwaysTheOldOrTheNewAndWhole() throws Exception {
    int saved = 0;
    Set<String> seen = new TreeSet<>();
    // Each save asks for one row more than the table has, until a first and a second have ended.
    for (int save = 0; save < 2; save++) {
      for (int step = 1, status = Killer.KILLED; status == Killer.KILLED; step++) {
        status = save(saved + 1, "shop/tables/top-", step);
        int found = rowsAndSetting();
        assertThat(found).isBetween(status == 0 ? saved + 1 : saved, saved + 1);
        seen.add(status == 0 ? "ended" : found > saved ? "new" : saved > 0 ? "old" : "none");
        saved = found;
      }
    }
    assertThat(seen).containsExactly("ended", "new", "none", "old");
  }

  @Test
  void whatKilledTasksHaveWrittenGoesAfterADay() throws Exception {
    Path tables = comb.work.resolve("shop/tables");
    assertThat(save(1, "shop/tables/_draft", 6)).isEqualTo(Killer.KILLED);
    assertThat(tables.toFile().list()).singleElement().asString().startsWith("_draft-");
    Days.passOne(tables);
    assertThat(comb.run(SAVE, 2).status()).isZero();
    assertThat(tables.toFile().list()).singleElement().asString().startsWith("top-");
  }

  /** The early steps are Derby's own, and the later ones make Hive's schema. */
  @ParameterizedTest
  @ValueSource(ints = {2, 40, 150})
  void aWarehouseWhoseMakingWasKilledCanBeUsed(int step) throws Exception {
    assertThat(save(1, "shop/metastore", step)).isEqualTo(Killer.KILLED);
    assertThat(comb.run(SAVE, 2).status()).isZero();
    assertThat(rowsAndSetting()).isEqualTo(2);
  }

  private int save(int rows, String watched, int step) throws Exception {
    comb.environment.put(
        "COMB_JAVA_OPTIONS", Killer.options(comb.work.toRealPath().resolve(watched), step));
    Outcome outcome = comb.run(SAVE, rows);
    comb.environment.remove("COMB_JAVA_OPTIONS");
    assertThat(outcome.status()).as(outcome.err()).isIn(0, Killer.KILLED);
    return outcome.status();
  }

  /** The number of rows, which the settings must agree with; 0 if there is no table. */
  private int rowsAndSetting() throws Exception {
    Outcome table =
        comb.run(
            "sql",
            "--warehouse",
            "shop",
            "-e",
            "SELECT 'row' AS r FROM top; SHOW TBLPROPERTIES top");
    if (table.err().contains("Table not found")) {
      return 0;
    }
    int rows = Collections.frequency(table.table(), List.of("row"));
    assertThat(table.table()).contains(List.of("comb.top", "" + rows));
    return rows;
  }
}
