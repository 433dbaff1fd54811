package predictorder.analyzer.resolve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import predictorder.analyzer.report.JsRuntime;

/**
 * What differs between the tools that resolve specifiers. The algorithms are Node's for all of them.
 *
 * @param runtime the Node whose version of the algorithms applies
 * @param conditions those that hold in {@code exports} and {@code imports}, besides {@code import} or {@code require}
 * @param extensions what a search adds to a name, in order
 * @param mainFields the fields of package.json that can name a folder's main file, in order
 * @param importsSearch whether {@code import} tries extensions and folders as {@code require} does
 * @param isCore whether a bare specifier names a core module
 * @param spelling a path as the program sees it, given the way to it from the entry's folder
 */
public record Conventions(
        JsRuntime runtime,
        List<String> conditions,
        List<String> extensions,
        List<String> mainFields,
        boolean importsSearch,
        Predicate<String> isCore,
        UnaryOperator<String> spelling) {
    static final String BROWSER = "browser";

    public static Conventions ofNode(JsRuntime runtime, Predicate<String> isCore, UnaryOperator<String> spelling) {
        List<String> conditions = new ArrayList<>(List.of("node"));
        if (runtime.has(ResolverChange.ADDONS_CONDITION)) {
            conditions.add("node-addons");
        }
        if (runtime.has(ResolverChange.MODULE_SYNC_CONDITION)) {
            conditions.add("module-sync");
        }
        return new Conventions(
                runtime, conditions, List.of(".js", ".json", ".node"), List.of("main"), false, isCore, spelling);
    }

    /** A development build for browsers, as webpack and Vite make it. */
    public static Conventions ofBundler() {
        return new Conventions(
                JsRuntime.NODE,
                List.of(BROWSER, "module", "development"),
                List.of(".mjs", ".js", ".json"),
                List.of(BROWSER, "module", "main"),
                true,
                name -> false,
                way -> way);
    }

    boolean has(ResolverChange change) {
        return runtime.has(change);
    }
}
