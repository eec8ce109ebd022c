package comb.hive.job;

import comb.hive.Functions;
import comb.hive.ratings.CountRatings;
import comb.hive.ratings.HoldOutRatings;
import comb.hive.ratings.ListItems;
import comb.hive.ratings.OnlyTitle;
import comb.hive.ratings.PackCatalogue;
import comb.hive.ratings.RatingsOfPair;
import comb.hive.ratings.ReadRatings;
import comb.hive.ratings.TitleOf;
import comb.hive.recommend.CheckUsers;
import comb.hive.recommend.CountShown;
import comb.hive.recommend.IntervalOf;
import comb.hive.recommend.LikedFrom;
import comb.hive.recommend.PackLists;
import comb.hive.recommend.RecommendItems;
import comb.hive.recommend.SavedList;
import comb.hive.recommend.TryRecommendations;
import comb.hive.similarity.GridOf;
import comb.hive.similarity.ListRows;
import comb.hive.similarity.MergeLists;
import comb.hive.similarity.OverlapScore;
import comb.hive.text.CountLinks;
import comb.hive.text.GrepChunks;
import comb.hive.text.ListMatches;
import comb.script.JobKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * {@code CREATE TEMPORARY FUNCTION comb AS} one of these registers all the functions and starts a
 * {@link Run}, which lasts until the script's last SELECT.
 */
public abstract class Job extends Functions {
  /** These may change with the scripts. */
  public static final List<Class<?>> FOR_SCRIPTS =
      Collections.unmodifiableList(
          Arrays.asList(
              OneValue.class,
              ValuesAsStruct.class,
              Require.class,
              Note.class,
              GrepChunks.class,
              ListMatches.class,
              CountLinks.class,
              ReadRatings.class,
              OnlyTitle.class,
              CountRatings.class,
              PackCatalogue.class,
              ListItems.class,
              TitleOf.class,
              MergeLists.class,
              ListRows.class,
              RatingsOfPair.class,
              GridOf.class,
              OverlapScore.class,
              IntervalOf.class,
              CheckUsers.class,
              PackLists.class,
              SavedList.class,
              LikedFrom.class,
              RecommendItems.class,
              HoldOutRatings.class,
              TryRecommendations.class,
              CountShown.class));

  Job(JobKind kind) {
    register(FOR_SCRIPTS);
    JobHook.start(kind);
  }
}
