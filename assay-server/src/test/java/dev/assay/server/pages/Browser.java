package dev.assay.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.selenium.AxeBuilder;
import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** The system's Chromium, driven by what a user sees: labels and texts. Each step waits until the page is at rest. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    /** A page is not at rest while it is being left, or a change to a live form has not been sent and answered. */
    private static final String IS_AT_REST = """
            if (document.readyState !== "complete") return false;
            if (!window.watch) {
              window.watch = {};
              addEventListener("input", (event) => (watch.changed ||= !!event.target.closest("form[data-live], .search")), true);
              addEventListener("submit", (event) => (watch.leaving ||= !event.defaultPrevented));
              addEventListener("click", (event) => (watch.leaving ||= !!event.target.closest("a[href^='/']")));
              addEventListener("htmx:configRequest", () => (watch.changed = false), true);
              addEventListener("htmx:beforeOnLoad", (event) => (watch.leaving ||= /hx-re(direct|fresh)/i.test(event.detail.xhr.getAllResponseHeaders())), true);
            }
            return !watch.changed && !watch.leaving && !document.querySelector(".htmx-request");""";

    /** It warns at each start that it has no DevTools bindings, which nothing here uses. */
    private static final Logger DEV_TOOLS = Logger.getLogger("org.openqa.selenium.devtools");

    private final ChromeDriver driver;
    private String address = "";

    Browser() {
        DEV_TOOLS.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage");
        if (new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .withTimeout(PATIENCE)
                        .build(),
                options);
        driver.manage().timeouts().scriptTimeout(PATIENCE);
    }

    private static File onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() ->
                        new AssertionError(program + " is not on the PATH. scripts/install-test-tools installs it."));
    }

    /** Starts afresh, on a wide light screen. */
    void use(String server) {
        address = server;
        driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
        screen(1360, "light");
    }

    void screen(int width, String scheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    Browser open(String path) {
        driver.get(address + path);
        return this;
    }

    /** Leaves the page, so that it asks nothing of a server that is stopping. */
    void leave() {
        driver.get("about:blank");
    }

    /** Clicks the link, button, tab or box that is shown with this text or name. */
    Browser click(String text) {
        return act(() -> labelled("a, button, summary, label, input[type=checkbox]", text)
                .click());
    }

    Browser clickOn(String selector) {
        return act(() -> driver.findElement(By.cssSelector(selector)).click());
    }

    Browser type(String label, String text) {
        return act(() -> control(label).sendKeys(Keys.chord(Keys.CONTROL, "a"), text.isEmpty() ? Keys.DELETE : text));
    }

    Browser choose(String label, String option) {
        return act(() -> {
            WebElement select = control(label);
            new Select(select).selectByVisibleText(option);
            // WebDriver sends no input event for a select, as a user's choice would.
            driver.executeScript("arguments[0].dispatchEvent(new Event('input', {bubbles: true}))", select);
        });
    }

    /** Chooses in a filter, which loads the page again. */
    Browser filter(String label, String option) {
        return act(() -> new Select(control(label))
                .getOptions().stream()
                        .filter(each -> each.getText().equals(option))
                        .findFirst()
                        .orElseThrow()
                        .click());
    }

    Browser press(CharSequence... keys) {
        return act(() -> driver.switchTo().activeElement().sendKeys(keys));
    }

    /** Waits until an element that the selector finds holds this text. */
    Browser sees(String selector, String text) {
        await(
                () -> selector + " to hold '" + text + "', in:\n"
                        + driver.findElement(By.tagName("body")).getText(),
                () -> texts(selector).stream().anyMatch(shown -> shown.contains(text)));
        return this;
    }

    List<String> texts(String selector) {
        return once(() -> driver.findElements(By.cssSelector(selector)).stream()
                .map(element -> String.valueOf(element.getDomProperty("textContent"))
                        .replaceAll("\\s+", " ")
                        .strip())
                .toList());
    }

    String value(String label) {
        return once(() -> control(label).getDomProperty("value"));
    }

    boolean isLocked(String label) {
        return once(() -> !control(label).isEnabled() || control(label).getDomAttribute("readonly") != null);
    }

    /** The help or the faults that stand beside a control. */
    String noteOf(String label) {
        return once(() -> driver.findElement(By.id(String.valueOf(control(label).getDomAttribute("aria-describedby"))))
                .getText());
    }

    String evaluate(String expression) {
        return once(() -> String.valueOf(driver.executeScript("return " + expression)));
    }

    /** Axe's serious and critical findings, and whatever makes the page wider than the screen. */
    List<String> faults() {
        boolean overflows =
                evaluate("document.documentElement.scrollWidth > innerWidth").equals("true");
        var results = new AxeBuilder().setLegacyMode(true).analyze(driver);
        assertThat(results.isErrored()).as(results.getErrorMessage()).isFalse();
        Stream<String> violations = results.getViolations().stream()
                .filter(rule -> Set.of("serious", "critical").contains(rule.getImpact()))
                .flatMap(rule -> rule.getNodes().stream()
                        .map(node -> rule.getId() + ": " + node.getHtml() + " " + node.getFailureSummary()));
        return Stream.concat(overflows ? Stream.of("wider than the screen") : Stream.empty(), violations)
                .map(fault -> driver.getCurrentUrl() + " " + fault)
                .toList();
    }

    /** Chromium logs the status of a refused form as an error, which it is not. */
    List<String> consoleErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.SEVERE.intValue())
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("status of 422") && !message.contains("Error Code 422"))
                .toList();
    }

    private WebElement control(String label) {
        WebElement found = labelled("label[for], :is(input, select)[aria-label]", label);
        String id = found.getDomAttribute("for");
        return id == null ? found : driver.findElement(By.id(id));
    }

    private WebElement labelled(String selector, String text) {
        Object found = driver.executeScript("""
                const names = (element) => [element.getAttribute("aria-label"), element.innerText.trim(), element.innerText.split("\\n")[0].trim()];
                return [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(arguments[0])]
                  .find((element) => element.checkVisibility() && names(element).includes(arguments[1])) ?? null;""", selector, text);
        if (found instanceof WebElement element) {
            return element;
        }
        throw new NoSuchElementException("Nothing is labelled '" + text + "'");
    }

    private Browser act(Runnable action) {
        once(() -> {
            action.run();
            return true;
        });
        return this;
    }

    private <T> T once(Supplier<T> step) {
        return waiting()
                .until(unused -> Boolean.TRUE.equals(driver.executeScript(IS_AT_REST)) ? Optional.of(step.get()) : null)
                .orElseThrow();
    }

    private void await(Supplier<String> what, BooleanSupplier condition) {
        waiting().withMessage(what).until(unused -> condition.getAsBoolean());
    }

    private WebDriverWait waiting() {
        WebDriverWait wait = new WebDriverWait(driver, PATIENCE, Duration.ofMillis(50));
        // While one page gives way to the next, the driver reports all kinds of passing errors.
        wait.ignoring(WebDriverException.class);
        return wait;
    }

    @Override
    public void close() {
        driver.quit();
    }
}
