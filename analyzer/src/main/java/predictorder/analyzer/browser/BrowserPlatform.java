package predictorder.analyzer.browser;

import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.page.Page;
import predictorder.analyzer.browser.page.PageFiles;
import predictorder.analyzer.builtins.StandardLibrary;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Platform;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.run.Run;

/** A browser with a page, or a bare script, loaded into it. */
public final class BrowserPlatform implements Platform {
    private final PageFiles files;

    /** Throws {@link SyntaxProblem} if a bare script does not parse, or none of the scripts of a page does. */
    public BrowserPlatform(Sources sources, Options options) {
        this.files = new PageFiles(sources, options);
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
    public boolean providesName(String name) {
        return files.hasElementWithId(name);
    }
}
