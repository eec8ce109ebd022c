package comb.hive.job;

import comb.script.JobKind;

/** Starts the job of inverted_index.hql. */
public final class IndexJob extends Job {
  public IndexJob() {
    super(JobKind.INDEX);
  }
}
