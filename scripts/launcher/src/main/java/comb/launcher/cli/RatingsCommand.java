package comb.launcher.cli;

import comb.launcher.job.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A job over ratings and a catalogue. */
abstract class RatingsCommand extends JobCommand {
  @Parameters(
      paramLabel = "RATINGS",
      arity = "0..1",
      description = "A file, folder or glob of user, item, rating and an optional time.")
  @InputPath
  @Nullable String ratings;

  @Mixin TableOptions source;

  @Option(
      names = "--items",
      order = 0,
      paramLabel = "FILE",
      description = "A catalogue of ids and titles.")
  @InputPath
  String items;

  @Option(
      names = "--items-table",
      order = 93,
      paramLabel = "DB.TABLE",
      description = "A table or view of ids and titles, in place of --items.")
  String itemsTable;

  @Option(
      names = "--items-where",
      order = 94,
      paramLabel = "CONDITION",
      description = "Offer only the items of that table that meet this condition.")
  String itemsWhere;

  @Option(
      names = "--max-bad-lines",
      order = 100,
      paramLabel = "N",
      description = "Let N lines pass that are no ratings (${DEFAULT-VALUE}).")
  Integer maxBadLines;

  @Option(
      names = "--delimiter",
      order = 101,
      paramLabel = "NAME",
      description = "tab, ::, comma, semicolon, pipe or space, if the ratings are ambiguous.")
  String delimiter;

  @Option(
      names = "--columns",
      order = 102,
      paramLabel = "LIST",
      description =
          "The ratings' columns in order (-,user,item,rating), or the header's or table's names for them (item=asin,rating=stars). A strength may stand in for the rating.")
  String columns;

  @Option(
      names = "--items-delimiter",
      order = 103,
      paramLabel = "NAME",
      description = "As --delimiter, for the catalogue.")
  String itemsDelimiter;

  @Option(
      names = "--items-columns",
      order = 104,
      paramLabel = "LIST",
      description = "As --columns, for the catalogue's item and title.")
  String itemsColumns;

  @Option(
      names = "--items-encoding",
      order = 111,
      paramLabel = "NAME",
      description = "The catalogue's charset, if it is not recognised rightly.")
  String itemsEncoding;

  @Mixin EncodingOption encoding;

  RatingsCommand(String script) {
    super(script);
  }

  @Override
  Request job() {
    source.requireOneOf(ratings, "RATINGS");
    return super.job();
  }
}
