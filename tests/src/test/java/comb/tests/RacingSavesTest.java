package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.launcher.Home;
import comb.tests.harness.Comb;
import comb.tests.harness.Days;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.MetaStorePreEventListener;
import org.apache.hadoop.hive.metastore.events.PreAlterTableEvent;
import org.apache.hadoop.hive.metastore.events.PreCreateTableEvent;
import org.apache.hadoop.hive.metastore.events.PreEventContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save that has made its last check, and is then overtaken by a whole other one. */
public class RacingSavesTest {
  private static final AtomicReference<Runnable> RIVAL = new AtomicReference<>();

  /** Runs the rival when the metastore is about to make or change a table. */
  public static final class Overtaking extends MetaStorePreEventListener {
    public Overtaking(Configuration conf) {
      super(conf);
    }

    @Override
    public void onEvent(PreEventContext event) {
      if (event instanceof PreAlterTableEvent || event instanceof PreCreateTableEvent) {
        CompletableFuture.runAsync(RIVAL.getAndSet(() -> {})).join();
      }
    }
  }

  @TempDir Path database;

  @BeforeEach
  void makeDatabase() {
    sql("CREATE DATABASE race LOCATION '" + database + "'");
  }

  @AfterEach
  void dropDatabase() {
    sql("DROP DATABASE race CASCADE");
  }

  @Test
  void ofTwoFirstSavesTheSlowerIsRefusedAndLeavesNothing() {
    overtaken(1, 2).assertFails("another session has just made race.top");
    assertHolds(2);
    assertThat(database.toFile().list()).hasSize(1);
  }

  @Test
  void ofTwoLaterSavesTheSlowerCountsAndTheOthersFolderGoesAfterADay() throws IOException {
    assertThat(save(1).status()).isZero();
    assertThat(overtaken(2, 3).status()).isZero();
    assertHolds(2);
    assertThat(database.toFile().list()).hasSize(3);
    Days.passOne(database);
    assertThat(save(4).status()).isZero();
    assertHolds(4);
    assertThat(database.toFile().list()).hasSize(2);
  }

  private static Outcome overtaken(int rows, int rivalsRows) {
    AtomicReference<Outcome> rival = new AtomicReference<>();
    RIVAL.set(() -> rival.set(save(rivalsRows)));
    // Without the engine's own hooks it takes no turn, so the rival need not wait for it.
    Outcome outcome =
        save(
            rows,
            "--hiveconf=hive.query.lifetime.hooks=",
            "--hiveconf=hive.metastore.pre.event.listeners=" + Overtaking.class.getName());
    assertThat(rival.get().err()).contains("the result is in the table race.top");
    return outcome;
  }

  private static Outcome save(int rows, String... settings) {
    return Comb.run(
        "sql",
        List.of("-f", Home.script("most_popular_movie.hql")),
        List.of("--hivevar=ratings=" + Comb.sample("ratings.csv"), "--hivevar=top=" + rows),
        "--hivevar=save=race.top",
        List.of(settings));
  }

  private static void assertHolds(int rows) {
    assertThat(sql("SELECT * FROM race.top").rows()).hasSize(rows);
    assertThat(sql("SHOW TBLPROPERTIES race.top").rows()).contains(List.of("comb.top", "" + rows));
  }

  private static Outcome sql(String statement) {
    Outcome outcome = Comb.run("sql", "-e", statement);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome;
  }
}
