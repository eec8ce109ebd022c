package comb.hive.job;

import comb.script.JobKind;

/** Starts the job of most_popular_movie.hql. */
public final class PopularJob extends Job {
  public PopularJob() {
    super(JobKind.POPULAR);
  }
}
