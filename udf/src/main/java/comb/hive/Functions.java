package comb.hive;

import comb.hive.ratings.CutTiles;
import comb.hive.ratings.DealRatings;
import comb.hive.ratings.PackItems;
import comb.hive.ratings.PackRatings;
import comb.hive.recommend.PackLists;
import comb.hive.recommend.RecommendBlock;
import comb.hive.recommend.RecommendItems;
import comb.hive.similarity.MergeLists;
import comb.hive.similarity.MergeNeighbours;
import comb.hive.similarity.PairSimilarity;
import comb.hive.similarity.SimilarItems;
import comb.hive.similarity.TileNeighbours;
import comb.hive.support.Arguments;
import comb.hive.text.AnagramKeyFunction;
import comb.hive.text.FindLinks;
import comb.hive.text.GrepLines;
import comb.hive.text.IsAnagram;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * {@code CREATE TEMPORARY FUNCTION comb AS} this registers the functions for users' queries. It
 * poses as an aggregate, because Hive makes one of those exactly once, and makes other functions
 * again for each use.
 */
@Description(name = "comb", value = "Installs Comb's functions.")
public class Functions extends AbstractGenericUDAFResolver {
  public static final List<Class<?>> PUBLIC =
      Collections.unmodifiableList(
          Arrays.asList(
              SimilarItems.class,
              RecommendItems.class,
              PairSimilarity.class,
              GrepLines.class,
              FindLinks.class,
              AnagramKeyFunction.class,
              IsAnagram.class,
              DealRatings.class,
              PackRatings.class,
              CutTiles.class,
              TileNeighbours.class,
              MergeNeighbours.class,
              PackItems.class,
              MergeLists.class,
              PackLists.class,
              RecommendBlock.class));

  public Functions() {
    register(PUBLIC);
  }

  /** Registers each under the name in its {@code @Description}, for this session. */
  static void register(List<Class<?>> functions) {
    functions.forEach(each -> FunctionRegistry.registerTemporaryUDF(Arguments.nameOf(each), each));
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(TypeInfo[] types) throws SemanticException {
    throw new SemanticException(
        "this function only installs Comb; SHOW FUNCTIONS lists the others");
  }
}
