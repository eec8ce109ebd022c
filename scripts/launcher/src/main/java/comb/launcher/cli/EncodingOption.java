package comb.launcher.cli;

import picocli.CommandLine.Option;

/** For every job that reads files. */
final class EncodingOption {
  @Option(
      names = "--encoding",
      order = 110,
      paramLabel = "NAME",
      description = "The charset of files without a byte-order mark, such as windows-1252.")
  String encoding;
}
