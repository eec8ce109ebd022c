package comb.hive;

import comb.hive.job.Conditions;
import comb.hive.job.JobFunctions;
import comb.hive.job.JobHook;
import comb.hive.ratings.CountRatings;
import comb.hive.ratings.HoldOutRatings;
import comb.hive.ratings.ItemId;
import comb.hive.ratings.ListItems;
import comb.hive.ratings.ListRatings;
import comb.hive.ratings.PackCatalogue;
import comb.hive.ratings.PackTimedRatings;
import comb.hive.ratings.ReadRatings;
import comb.hive.ratings.SetAside;
import comb.hive.recommend.CheckUsers;
import comb.hive.recommend.IntervalOf;
import comb.hive.recommend.LikedFrom;
import comb.hive.recommend.ListOffers;
import comb.hive.recommend.OfferRows;
import comb.hive.recommend.SavedList;
import comb.hive.recommend.TryRecommendations;
import comb.hive.similarity.DealPair;
import comb.hive.similarity.ExplainPair;
import comb.hive.similarity.ListRows;
import comb.hive.text.CountLinks;
import comb.hive.text.GrepChunks;
import comb.hive.text.ListMatches;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * {@code CREATE TEMPORARY FUNCTION comb AS} this registers all the functions and starts a job,
 * which lasts until the script's result.
 */
public final class Job extends Functions {
  /** These may change with the scripts. */
  public static final List<Class<?>> FOR_SCRIPTS =
      Collections.unmodifiableList(
          Arrays.asList(
              JobFunctions.Variable.class,
              JobFunctions.Options.class,
              JobFunctions.Let.class,
              JobFunctions.Given.class,
              JobFunctions.TileCount.class,
              JobFunctions.ListSource.class,
              JobFunctions.OfferSource.class,
              Conditions.Require.class,
              Conditions.Note.class,
              Conditions.Tally.class,
              GrepChunks.class,
              ListMatches.class,
              CountLinks.class,
              ReadRatings.class,
              PackTimedRatings.class,
              ListRatings.class,
              ItemId.class,
              CountRatings.class,
              PackCatalogue.class,
              ListItems.class,
              ListRows.class,
              DealPair.class,
              ExplainPair.class,
              IntervalOf.class,
              CheckUsers.class,
              SavedList.class,
              LikedFrom.class,
              SetAside.class,
              ListOffers.class,
              OfferRows.class,
              HoldOutRatings.class,
              TryRecommendations.class));

  public Job() {
    register(FOR_SCRIPTS);
    JobHook.start();
  }
}
