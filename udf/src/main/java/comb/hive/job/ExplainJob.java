package comb.hive.job;

import comb.script.JobKind;

/** Starts the job of explain.hql. */
public final class ExplainJob extends Job {
  public ExplainJob() {
    super(JobKind.EXPLAIN);
  }
}
