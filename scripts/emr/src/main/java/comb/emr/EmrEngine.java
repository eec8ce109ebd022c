package comb.emr;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import comb.launcher.Cleanup;
import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.engine.EmrSettings;
import comb.launcher.engine.Engine;
import comb.launcher.job.Request;
import comb.launcher.output.Nested;
import comb.launcher.output.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.emr.model.StepState;
import software.amazon.awssdk.services.emr.model.StepStatus;

/** Runs a job as a step on Amazon EMR: uploads, waits, fetches the result, and tidies up. */
public record EmrEngine(Console console, EmrSettings settings) implements Engine {
  @Override
  @SuppressWarnings("try")
  public List<String> run(Request job, Consumer<Rows> results) {
    Plan plan = new Plan(settings, job);
    Aws aws = new Aws(settings.region());
    Storage storage = new Storage(aws.s3, plan);
    Step step = new Step(aws, plan, console);
    // What outlives the run if it ends now: logs that may explain, and a result we cannot deliver.
    List<String> spared = new CopyOnWriteArrayList<>(List.of(plan.logs()));
    GlueSweep sweep = new GlueSweep(aws, plan, job, console);
    try (Cleanup tidying = Cleanup.of(() -> tidy(plan, step, storage, sweep, spared))) {
      storage.upload(console);
      step.start();
      StepStatus status = step.await();
      if (status.state() != StepState.COMPLETED) {
        throw new StepFailure(console, storage, step).explain(status);
      }
      try {
        List<String> account = fetch(plan, storage, results);
        finish(plan, step, spared);
        return account;

      } catch (Failure e) {
        spared.add(plan.result(""));
        throw new Failure(e.getMessage() + " (the result stays in " + plan.result("") + ")");
      }
    }
  }

  /** By way of a file, since S3 drops a connection whose reader is as slow as a pager. */
  @SuppressWarnings("try")
  private List<String> fetch(Plan plan, Storage storage, Consumer<Rows> results) {
    console.progress("comb: fetching the result");
    try {
      List<String> columns = lines(storage, plan.result("_columns"));
      List<String> account = lines(storage, plan.result("_account"));
      Supplier<String> attachment =
          () ->
              new String(storage.read(plan.result("_attachment")).orElse(new byte[0]), UTF_8)
                  .strip();
      Path folder = Files.createTempDirectory("comb-emr-");
      Path file = folder.resolve("result.jsonl");
      try (Cleanup folderRemoval = Cleanup.of(() -> Files.delete(folder));
          Cleanup fileRemoval = Cleanup.of(() -> Files.deleteIfExists(file))) {
        storage.download(plan.result("result.jsonl"), file);
        console.progress("");
        try (JsonParser parser = Nested.JSON.createParser(Files.newBufferedReader(file))) {
          results.accept(new KeptRows(columns, parser).with(attachment));
        }
      }
      return account;
    } catch (SdkException e) {
      throw Aws.failure("cannot fetch the result", e);
    } catch (IOException e) {
      throw Failure.of("cannot save the result under TMPDIR", e);
    }
  }

  private static List<String> lines(Storage storage, String uri) {
    byte[] bytes =
        storage
            .read(uri)
            .orElseThrow(
                () ->
                    new Failure(
                        "the step completed without writing %s; see its log in the EMR console",
                        uri));
    return new String(bytes, UTF_8).lines().filter(line -> !line.isEmpty()).toList();
  }

  /** The job has succeeded, so trouble from here on is worth a note and no more. */
  private void finish(Plan plan, Step step, List<String> spared) {
    // -o gets its file only after the wait, so Ctrl-C during it must not delete the one other copy.
    spared.add(plan.result(""));
    try {
      if (plan.ownsCluster() && !step.awaitClusterEnd()) {
        console.say("the cluster has not ended yet; its last logs will go to " + plan.logs());
      }
    } catch (SdkException e) {
      console.say("cannot see the cluster end (" + Aws.cause(e) + "); check the EMR console");
    }
    spared.clear();
  }

  private void tidy(Plan plan, Step step, Storage storage, GlueSweep sweep, List<String> spared)
      throws InterruptedException {
    try {
      if (step.stop()) {
        spared.addAll(sweep.start(step, storage));
        storage.delete(spared);
      }
      if (Cleanup.isEnding() && spared.contains(plan.result(""))) {
        console.say("the result stays in " + plan.result(""));
      }
    } catch (SdkException e) {
      console.say("cannot delete " + plan.folder + " (" + Aws.cause(e) + "); delete it yourself");
    }
  }
}
