package comb.hive.job;

import comb.script.JobKind;

/** Starts the job of grep.hql. */
public final class GrepJob extends Job {
  public GrepJob() {
    super(JobKind.GREP);
  }
}
