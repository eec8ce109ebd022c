package comb.browser;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/**
 * Gives a class of tests the command and a browser. It needs chromium and chromedriver on the PATH.
 */
abstract class InBrowser {
  static CombProcess comb;
  static ChromeDriver browser;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    comb = new CombProcess(folder);
    ChromeOptions options = new ChromeOptions().setBinary(program("chromium"));
    options.addArguments(
        "--headless",
        "--window-size=1200,800",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--disable-dev-shm-usage",
        "--user-data-dir=" + folder.resolve("profile"));
    if (comb.shell("id -u").out().strip().equals("0")) {
      // Chromium will not start as root otherwise.
      options.addArguments("--no-sandbox");
    }
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
  }

  @AfterAll
  static void stop() {
    browser.quit();
  }

  /** The browser logs whatever the page's policy stops. */
  @AfterEach
  void nothingWasFetchedOrFailed() {
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  static void open(String page, Object... arguments) throws Exception {
    Outcome outcome = comb.run(List.of(arguments), "-o", page);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    browser.get(comb.work.resolve(page).toUri().toString());
  }

  static List<String> search(String words) {
    WebElement box = browser.findElement(By.id("search"));
    box.clear();
    box.sendKeys(words);
    return texts("#matches bdi");
  }

  /** To whatever has the focus. */
  static void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  static String text(String selector) {
    return browser.findElement(By.cssSelector(selector)).getText();
  }

  static void awaitHeading(String title) throws InterruptedException {
    for (int tries = 0; tries < 200 && !texts("h1").contains(title); tries++) {
      Thread.sleep(50);
    }
    assertThat(texts("h1")).containsExactly(title);
  }

  /** How much of its track the first such bar fills. */
  static double share(String selector) {
    WebElement bar = browser.findElement(By.cssSelector(selector));
    return (double) bar.getRect().width / bar.findElement(By.xpath("..")).getRect().width;
  }

  static List<String> texts(String selector) {
    String script =
        "return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText)";
    return ((List<?>) browser.executeScript(script, selector))
        .stream().map(String::valueOf).toList();
  }

  static void resize(int width, int height) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  private static File program(String name) throws Exception {
    Outcome found = comb.shell("command -v " + name);
    assertThat(found.status()).as("%s must be on the PATH", name).isZero();
    return new File(found.out().strip());
  }
}
