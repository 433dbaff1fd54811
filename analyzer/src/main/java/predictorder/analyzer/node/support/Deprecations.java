package predictorder.analyzer.node.support;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;

/** The warnings that a deprecated function gives on its first call: https://nodejs.org/api/deprecations.html */
public final class Deprecations {
    private final Set<String> given = new LinkedHashSet<>();

    private Deprecations() {}

    /** Warns once for each code. */
    public static void warn(Realm realm, String code, String message) {
        if (realm.part(Deprecations.class, unused -> new Deprecations()).given.add(code)) {
            repeat(realm, code, message);
        }
    }

    /** Warns unless a package made the call. */
    public static void warnOutsidePackages(Realm realm, String code, String message) {
        Site site = realm.run.site;
        if (site == null || !site.file().isInPackage()) {
            warn(realm, code, message);
        }
    }

    /** Warns each time. */
    public static void repeat(Realm realm, @Nullable String code, String message) {
        JsError warning = NodeErrors.named(realm, "DeprecationWarning", message);
        NodeServices.of(realm).emitWarning(code == null ? warning : warning.put("code", JsString.of(code)));
    }
}
