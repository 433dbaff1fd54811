package predictorder.analyzer.explore;

import java.util.List;
import java.util.Set;
import predictorder.analyzer.browser.page.PageFiles;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;

/**
 * Which hosts a program is written for, going by what it imports and the names that it uses without declaring them.
 *
 * @param node whether it uses something that only Node has
 * @param browser whether it is a page, or uses something that only browsers have
 */
public record HostHints(boolean node, boolean browser) {
    public static final Set<String> NODE_NAMES = Set.of(
            "process",
            "require",
            "module",
            "exports",
            "__dirname",
            "__filename",
            "setImmediate",
            "clearImmediate",
            "Buffer",
            "global");

    public static final Set<String> BROWSER_NAMES = Set.of(
            "window",
            "document",
            "alert",
            "confirm",
            "prompt",
            "requestAnimationFrame",
            "cancelAnimationFrame",
            "requestIdleCallback",
            "MutationObserver",
            "ResizeObserver",
            "IntersectionObserver",
            "XMLHttpRequest",
            "localStorage",
            "sessionStorage",
            "location",
            "addEventListener",
            "dispatchEvent",
            "postMessage",
            "scheduler",
            "self",
            "onerror",
            "onload",
            "onmessage",
            "onunhandledrejection",
            "reportError",
            "HTMLElement",
            "Image",
            "getComputedStyle",
            "customElements",
            "FileReader",
            "indexedDB",
            "Worker",
            "MouseEvent");

    public static HostHints of(Sources sources, Options options) {
        if (PageFiles.isPage(sources.entry())) {
            return new HostHints(false, true);
        }
        boolean isModule = sources.entry().hasModuleExtension() || options.entry() == EntryKind.MODULE;
        Program program = sources.parseEntryAsAny(
                isModule ? List.of(Goal.MODULE) : List.of(Goal.COMMONJS, Goal.MODULE, Goal.SCRIPT));
        boolean node = sources.entry().hasCommonJsExtension() || options.entry() == EntryKind.COMMONJS;
        boolean browser = !options.clicks().isEmpty() || PageFiles.hasClicks(sources.entry());
        if (program != null) {
            for (Expression.Identifier used : sources.scriptOf(program)
                    .freeNames(name -> NODE_NAMES.contains(name) || BROWSER_NAMES.contains(name))) {
                node |= NODE_NAMES.contains(used.name());
                browser |= BROWSER_NAMES.contains(used.name());
            }
            for (var request : program.module().requests()) {
                // A bundler can give a page its own version of a core module.
                node |= !browser && CoreNames.of(request.specifier(), JsRuntime.NODE) != null;
            }
        }
        return new HostHints(node, browser);
    }

    /** The runtime to assume when the user names none. */
    public JsRuntime runtime() {
        return browser && !node ? JsRuntime.CHROME : JsRuntime.NODE;
    }
}
