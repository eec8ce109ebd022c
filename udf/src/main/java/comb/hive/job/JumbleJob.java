package comb.hive.job;

import comb.script.JobKind;

/** Starts the job of anagrams.hql. */
public final class JumbleJob extends Job {
  public JumbleJob() {
    super(JobKind.JUMBLE);
  }
}
