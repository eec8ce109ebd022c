package comb.launcher.cli;

import comb.launcher.Console;
import comb.launcher.engine.EmbeddedEngine;
import comb.launcher.engine.Engine;
import picocli.CommandLine.Command;

/** Where a job runs. */
@Command
final class EngineOptions {
  Engine choose(Console console) {
    return new EmbeddedEngine(console);
  }
}
