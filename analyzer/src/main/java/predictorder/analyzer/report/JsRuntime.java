package predictorder.analyzer.report;

import java.util.Locale;
import java.util.Optional;

/**
 * A runtime that can be modelled.
 *
 * @param major the major version of Node; 0 for a browser
 */
public record JsRuntime(Family family, int major) {
    public static final int OLDEST_NODE = 10;
    public static final int NEWEST_NODE = 26;
    public static final JsRuntime NODE = node(NEWEST_NODE);
    public static final JsRuntime CHROME = new JsRuntime(Family.CHROME, 0);
    public static final JsRuntime FIREFOX = new JsRuntime(Family.FIREFOX, 0);

    /** Who makes the runtime. */
    public enum Family {
        NODE,
        CHROME,
        FIREFOX
    }

    public static JsRuntime node(int major) {
        return new JsRuntime(Family.NODE, major);
    }

    /** Reads {@code node}, {@code node12}, {@code node12.18.2}, {@code browser}, {@code chrome} or {@code firefox}. */
    public static Optional<JsRuntime> parse(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "node" -> Optional.of(NODE);
            case "browser", "chrome" -> Optional.of(CHROME);
            case "firefox" -> Optional.of(FIREFOX);
            default -> parseNodeVersion(name);
        };
    }

    private static Optional<JsRuntime> parseNodeVersion(String name) {
        if (!name.matches("(?i)node\\d\\d(\\.\\d+){0,2}")) {
            return Optional.empty();
        }
        int major = Integer.parseInt(name.substring(4, 6));
        return major >= OLDEST_NODE && major <= NEWEST_NODE ? Optional.of(node(major)) : Optional.empty();
    }

    public boolean isNode() {
        return family == Family.NODE;
    }

    public boolean has(VersionChange change) {
        return !isNode() || (major >= change.firstMajor() && !change.skips(major));
    }

    /** For two majors of Node. */
    public boolean isNewerThan(JsRuntime other) {
        return major > other.major;
    }

    /** The name on the command line and in JSON, such as {@code node26}. */
    public String id() {
        return isNode() ? "node" + major : family.name().toLowerCase(Locale.ROOT);
    }

    /** The name in a sentence, such as "Node 26". */
    public String title() {
        if (isNode()) {
            return "Node " + major;
        }
        return family == Family.CHROME ? "Chrome" : "Firefox";
    }
}
