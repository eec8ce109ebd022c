package comb.hive.job;

import comb.script.JobKind;

/** Starts the job of recommend.hql. */
public final class RecommendJob extends Job {
  public RecommendJob() {
    super(JobKind.RECOMMEND);
  }
}
