package predictorder.analyzer.browser;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.page.Page;
import predictorder.analyzer.browser.page.PageFiles;
import predictorder.analyzer.builtins.StandardLibrary;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Platform;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;

/** A browser with a page, or a bare script, loaded into it. */
public final class BrowserPlatform implements Platform {
    private final PageFiles files;
    private final Options options;
    private final JsRuntime runtime;
    private @Nullable JsObject pristineGlobal;

    /** Throws {@link SyntaxProblem} if a bare script does not parse, or none of the scripts of a page does. */
    public BrowserPlatform(Sources sources, Options options, JsRuntime runtime) {
        this.files = new PageFiles(sources, options);
        this.options = options;
        this.runtime = runtime;
    }

    @Override
    public EntryKind entry() {
        return files.kind();
    }

    @Override
    public EventLoop start(Run run) {
        BrowserLoop loop = new BrowserLoop(run, new StandardLibrary());
        loop.serve(new Page(loop, files));
        return loop;
    }

    @Override
    public boolean hasGlobal(String name) {
        if (pristineGlobal == null) {
            Run idle = new Run(options, runtime, Choices.TEXTBOOK, Integer.MAX_VALUE, false);
            pristineGlobal = start(idle).realm().global;
        }
        return pristineGlobal.has(JsString.of(name)) || files.hasElementWithId(name);
    }
}
