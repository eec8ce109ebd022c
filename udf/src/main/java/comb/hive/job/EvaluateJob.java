package comb.hive.job;

import comb.script.JobKind;

/** Starts the job of evaluate.hql. */
public final class EvaluateJob extends Job {
  public EvaluateJob() {
    super(JobKind.EVALUATE);
  }
}
