package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.launcher.Home;
import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Folders whose names Hadoop would take for globs. */
class OddPathsTest {
  private static final List<Object> SAVE =
      List.of("popular", Comb.sample("ratings.csv"), "--save", "top", "-k");
  private static final String ODD = "shop [2024] {a,b} *? \\d";

  @TempDir Path folder;

  @Test
  void aWarehouseAWorkingFolderAndAResultMayHaveAnyOfTheMarks() throws Exception {
    CombProcess comb = new CombProcess(folder);
    comb.environment.put("TMPDIR", Files.createDirectory(folder.resolve(ODD)).toString());
    assertThat(comb.run(SAVE, 2, "--warehouse", ODD).status()).isZero();
    assertThat(comb.shell("mkdir 'Backup [old]'; cp -r shop* 'Backup [old]/shop'").status())
        .isZero();
    Path result = comb.work.resolve("Backup [old]/" + ODD + ".tsv");
    assertThat(comb.run(SAVE, 3, "--warehouse", "Backup [old]/shop", "-o", result).status())
        .isZero();
    assertThat(Files.readAllLines(result)).hasSize(1 + 3);

    String statements =
        """
        CREATE TABLE plain AS SELECT rank FROM top;
        CREATE TEMPORARY TABLE brief STORED AS PARQUET AS SELECT rank FROM plain;
        CREATE TABLE parted (n INT) PARTITIONED BY (rank INT) STORED AS ORC;
        INSERT INTO parted SELECT 1, rank FROM brief;
        INSERT INTO plain SELECT rank FROM parted;
        INSERT OVERWRITE TABLE parted PARTITION (rank = 1) SELECT 10;
        SELECT count(*), sum(n) FROM plain JOIN parted ON plain.rank = parted.rank""";
    assertThat(comb.run("sql", "--warehouse", ODD, "-e", statements).rows())
        .containsExactly(List.of("4", "22"));
    assertThat(comb.run("sql", "--warehouse", "Backup [old]/shop", "-e", statements).rows())
        .containsExactly(List.of("6", "24"));
    assertThat(folder).isDirectoryNotContaining("glob:**%20*");
  }

  @Test
  void soMayTheFolderOfOutput() {
    Path output = folder.resolve(ODD);
    Outcome kept =
        Comb.run(
            "sql",
            "-f",
            Home.script("anagrams.hql"),
            "--hivevar=input=" + Comb.sample("words.txt"),
            "--hivevar=solve=wlo",
            "--hivevar=output=" + output,
            "--hivevar=run_id=one");
    assertThat(kept.status()).as(kept.err()).isZero();
    assertThat(output.resolve("one/result.jsonl")).content().hasLineCount(1).contains("OWL");
  }
}
