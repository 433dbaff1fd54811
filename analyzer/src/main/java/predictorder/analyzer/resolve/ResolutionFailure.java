package predictorder.analyzer.resolve;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Intrinsic;

/** The error that Node throws for a specifier, as data that every run can make its own error from. */
public final class ResolutionFailure extends RuntimeException {
    public static final String REQUIRE_NOT_FOUND = "MODULE_NOT_FOUND";
    public static final String IMPORT_NOT_FOUND = "ERR_MODULE_NOT_FOUND";
    public static final String REQUIRE_STACK = "\nRequire stack:\n- ";

    public final Intrinsic type;

    /** Empty for an error that has none. */
    public final String code;

    public final String text;

    /** The error's further properties. */
    public final Map<String, String> properties = new LinkedHashMap<>();

    private @Nullable String missingPackage;
    private @Nullable Site flaw;

    ResolutionFailure(Intrinsic type, String code, String text) {
        super(null, null, false, false);
        this.type = type;
        this.code = code;
        this.text = text;
    }

    ResolutionFailure(String code, String text) {
        this(Intrinsic.ERROR, code, text);
    }

    /** {@code require} has searched everywhere. */
    public static ResolutionFailure notRequirable(String specifier, JsRuntime runtime) {
        String stack = runtime.has(ResolverChange.REQUIRE_STACK) ? REQUIRE_STACK + Marks.unknown("files") : "";
        return new ResolutionFailure(REQUIRE_NOT_FOUND, "Cannot find module '" + specifier + "'" + stack);
    }

    ResolutionFailure with(String property, String value) {
        properties.put(property, value);
        return this;
    }

    ResolutionFailure forWantOf(@Nullable String packageName) {
        missingPackage = packageName;
        return this;
    }

    ResolutionFailure causedAt(Site place) {
        flaw = place;
        return this;
    }

    /** The package to install, if that is all that is wrong. */
    public @Nullable String missingPackage() {
        return missingPackage;
    }

    /** Where a package.json is broken, if that is the cause. */
    public @Nullable Site flaw() {
        return flaw;
    }

    public boolean isNotFound() {
        return code.equals(REQUIRE_NOT_FOUND) || code.equals(IMPORT_NOT_FOUND);
    }
}
