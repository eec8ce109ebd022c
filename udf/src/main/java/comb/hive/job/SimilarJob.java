package comb.hive.job;

import comb.script.JobKind;

/** Starts the job of movie_similarity.hql. */
public final class SimilarJob extends Job {
  public SimilarJob() {
    super(JobKind.SIMILAR);
  }
}
