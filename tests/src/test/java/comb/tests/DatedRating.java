package comb.tests;

import comb.tests.harness.Comb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A line of a file of ratings with times. */
record DatedRating(String user, String item, double stars, String time) {
  static final Path DATED = Comb.sample("dated-ratings.csv");

  /** By the day, so that many ratings tie. */
  static List<DatedRating> sample() throws IOException {
    return Files.readAllLines(DATED).stream()
        .skip(1)
        .map(line -> line.split(",", -1))
        .map(
            row ->
                new DatedRating(
                    row[0], row[1], Double.parseDouble(row[2]), row[3].substring(0, 10)))
        .toList();
  }

  static Path file(Path folder, Stream<?> rows) throws IOException {
    Stream<String> lines =
        Stream.concat(Stream.of("user,item,rating,time"), rows.map(Object::toString));
    return Files.write(Files.createTempFile(folder, "ratings", ".csv"), lines.toList());
  }

  @Override
  public String toString() {
    return user + "," + item + "," + stars + "," + time;
  }
}
