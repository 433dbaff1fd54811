package predictorder.analyzer.node.support;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;

/** Which specifiers name a core module. */
public final class CoreNames {
    public static final String SCHEME = "node:";

    /** These can be named only with the scheme, so that they hide no package. */
    private static final Set<String> SCHEME_ONLY = Set.of("test", "test/reporters", "sea", "sqlite", "ffi");

    private CoreNames() {}

    /** The name of the core module that a specifier means on this runtime, or null if it means none. */
    public static @Nullable String of(String specifier, JsRuntime runtime) {
        boolean hasScheme = specifier.startsWith(SCHEME);
        String name = hasScheme ? specifier.substring(SCHEME.length()) : specifier;
        boolean exists = ApiCatalog.of("modules").has(name, runtime);
        return exists && (hasScheme || !SCHEME_ONLY.contains(name)) ? name : null;
    }

    /** Whether no package can stand behind the specifier, even on a version that lacks the core module. */
    public static boolean isReserved(String specifier) {
        return specifier.startsWith(SCHEME) || (specifier.contains("/") && of(specifier, JsRuntime.NODE) != null);
    }
}
