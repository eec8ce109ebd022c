package comb.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/** Runs a query file over a file of {@code user::item::rating::time} lines, on local Spark SQL. */
public final class SparkPeer {
  /** Spark cannot cap its shuffle files, which grow with the square of each user's ratings. */
  private static final long LARGEST_INPUT = 32 << 20;

  private SparkPeer() {}

  static SparkSession.Builder local() {
    return SparkSession.builder()
        .master("local[*]")
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.sql.shuffle.partitions", 8);
  }

  public static void main(String[] arguments) throws IOException {
    if (Files.size(Path.of(arguments[1])) > LARGEST_INPUT) {
      throw new IllegalArgumentException("too large: the shuffle could fill the disk");
    }
    SparkSession spark = local().getOrCreate();
    spark
        .read()
        .option("sep", "::")
        .schema("person INT, item INT, stars DOUBLE, moment LONG")
        .csv(arguments[1])
        .createOrReplaceTempView("ratings");
    System.out.println(
        spark.sql(Files.readString(Path.of(arguments[0]))).collectAsList().get(0).mkString(" "));
    spark.stop();
  }
}
