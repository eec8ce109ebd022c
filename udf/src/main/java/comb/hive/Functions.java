package comb.hive;

import comb.hive.ratings.CutTiles;
import comb.hive.ratings.DealRatings;
import comb.hive.ratings.PackRatings;
import comb.hive.similarity.MergeNeighbours;
import comb.hive.similarity.PairSimilarity;
import comb.hive.similarity.SimilarItems;
import comb.hive.similarity.TileNeighbours;
import comb.hive.support.Installer;
import comb.hive.text.AnagramKeyFunction;
import comb.hive.text.FindLinks;
import comb.hive.text.GrepLines;
import comb.hive.text.IsAnagram;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code CREATE TEMPORARY FUNCTION comb AS} this registers the functions for users' queries. */
@Description(name = "comb", value = "Installs Comb's functions.")
public class Functions extends Installer {
  public static final List<Class<?>> PUBLIC =
      Collections.unmodifiableList(
          Arrays.asList(
              SimilarItems.class,
              PairSimilarity.class,
              GrepLines.class,
              FindLinks.class,
              AnagramKeyFunction.class,
              IsAnagram.class,
              DealRatings.class,
              PackRatings.class,
              CutTiles.class,
              TileNeighbours.class,
              MergeNeighbours.class));

  public Functions() {
    register(PUBLIC);
  }
}
