package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files of a table that deletes rows are not read as plain files. */
class TableFormatsTest {
  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path folder) {
    shelf = new Shelf(folder);
  }

  @ParameterizedTest
  @CsvSource({
    "hudi, Hudi",
    "insert-only, Hive ACID",
    "delta, Delta Lake",
    "delta/*.parquet, Delta Lake",
    "iceberg, Iceberg",
    "iceberg/data, Iceberg"
  })
  void theFilesOfATableThatDeletesRowsAreRefused(String path, String format) {
    String files = kept("tables") + "/" + path;
    Comb.run("popular", files).assertFails("a table in " + format, "--table", "similar_items");
  }

  @Test
  void theyAreRefusedFromAnyDepthAndByEveryReaderOfRows() throws IOException {
    shelf.write("lake/.hoodie/hoodie.properties", "");
    Path titles = shelf.write("lake/dt=1/deep/titles.csv", "7,Heron\n");
    Comb.run("popular", kept("clean.csv"), "--items", titles).assertFails("a table in Hudi");
    Comb.run(
            "popular",
            titles,
            "--emr",
            "--dry-run",
            "--s3-folder",
            "s3://bucket/x",
            "--cluster-id",
            "j")
        .assertFails("a table in Hudi");
    Comb.run(
            "sql",
            "-e",
            "CREATE TEMPORARY EXTERNAL TABLE t STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('path' = '"
                + titles
                + "'); SELECT count(*) FROM t")
        .assertFails("a table in Hudi");
    Comb.run(
            "popular", Files.createSymbolicLink(shelf.folder().resolve("link"), titles.getParent()))
        .assertFails("a table in Hudi");
    assertThat(Comb.run("grep", "Heron", titles).rows()).hasSize(1);
    shelf.write("plain/metadata/notes.json", "{}");
    assertThat(Comb.run("popular", shelf.write("plain/base_1/r.csv", "1,7,5\n")).rows()).hasSize(1);
  }
}
