package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Folders named key=value, in which Hive and Spark keep a column. */
class FolderColumnsTest {
  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path folder) {
    shelf = new Shelf(folder);
  }

  @Test
  void aFolderIsNamedLikeAnyColumn() {
    assertThat(
            Comb.run(
                    "evaluate",
                    kept("partitions/by-dt"),
                    "--columns",
                    "time=dt",
                    "--test-from",
                    "2026-03-01")
                .err())
        .contains("held out: 136\n", "time=dt (folder)");
  }

  /** The later of the two ratings is the 1. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          date=2026-03-02 | date=2026-03-01 | user,item,rating~a,x,1 | user,item,rating~a,x,5 |
          dt=2026-03-01 10%3A30 | dt=2026-03-01 09%3A45 | a^x^1 | a^x^5 | time=dt
          dt=2 | dt=1 | a,x,1,10 | a,x,5,20 | time=dt
          date=1 | date=2 | a,x,1,20 | a,x,5,10 |
          date=1 | date=2 | time,user,item,rating~20,a,x,1 | time,user,item,rating~10,a,x,5 |
          date=2 | date=__HIVE_DEFAULT_PARTITION__ | a,x,1 | a,x,5 |
          rating=1/date=2 | rating=5/date=1 | a,x | a,x |
          user=a/date=2 | user=a/date=1 | item,stars~x,1 | item,stars~x,5 |
          user=a/date=2 | user=a/date=1 | x,1 | x,5 | item,rating,time,user
          sku=x/date=2 | sku=x/date=1 | {"user": "a", "rating": 1} | {"user": "a", "rating": 5} |
          """)
  void aFolderGivesWhatTheFileLacks(
      String later, String earlier, String one, String five, String columns) throws IOException {
    shelf.write(later + "/part", one.replace('~', '\n').replace('^', '\1') + "\n");
    shelf.write(earlier + "/part", five.replace('~', '\n').replace('^', '\1') + "\n");

    assertThat(
            Comb.run(
                    "popular",
                    shelf.folder(),
                    columns == null ? List.of() : List.of("--columns", columns))
                .rows())
        .containsExactly(List.of("1", "x", "1", "1.0", "x"));
  }

  @Test
  void aFolderThatLeavesADoubtIsRefused() throws IOException {
    Comb.run("popular", shelf.write("user=a/part", "x,1\n"))
        .assertFails("no header, and a folder", "--columns item,rating,time,user");
    Comb.run("popular", shelf.write("date=1/time=2/part", "a,x,1\n"))
        .assertFails("both 'date' and 'time' could be the time");
    Comb.run("popular", shelf.write("item=__HIVE_DEFAULT_PARTITION__/part", "user,rating\na,1\n"))
        .assertFails("line 2: the item is empty or NULL");
  }
}
