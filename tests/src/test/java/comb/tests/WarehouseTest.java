package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folder in which embedded runs keep tables. */
class WarehouseTest {
  private static final List<Object> POPULAR =
      List.of("popular", Comb.sample("ratings.csv"), "--save", "top");

  @Test
  void tablesOutlastTheRunAndACopyIsAWarehouseOfItsOwn(@TempDir Path folder) throws Exception {
    CombProcess comb = new CombProcess(folder);
    List<List<String>> rows =
        comb.run(POPULAR, "-k", 2, "--format", "tsv", "--warehouse", "one").rows();
    assertThat(rows).hasSize(2);
    assertThat(comb.shell("cp -r one 'an other'").status()).isZero();
    String query = "SELECT * FROM top ORDER BY rank";
    assertThat(comb.run("sql", "--warehouse", "an other", "-e", query + "; DROP TABLE top").rows())
        .isEqualTo(rows);
    assertThat(comb.run("sql", "--warehouse", "one", "-e", query).rows()).isEqualTo(rows);
    assertThat(comb.temporary).isEmptyDirectory();

    Files.writeString(comb.work.resolve("one/comb-warehouse"), "2\n");
    comb.run(POPULAR, "--warehouse", "one").assertFails("format 2");
    comb.run(POPULAR, "--warehouse", ".").assertFails("holds other files");
    assertThat(comb.work.toFile().list()).containsExactlyInAnyOrder("one", "an other");
  }

  @Test
  void aTableThatWouldBeLostIsRefused() {
    Comb.run(POPULAR).assertFails("give --warehouse FOLDER");
    Comb.run(
            POPULAR,
            "--emr",
            "--s3-folder",
            "s3://bucket/x",
            "--instance-type",
            "m5.xlarge",
            "--dry-run")
        .assertFails("--cluster-id");
  }
}
