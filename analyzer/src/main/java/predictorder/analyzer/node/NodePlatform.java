package predictorder.analyzer.node;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.StandardLibrary;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Platform;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.modules.ModuleFiles;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.grammar.syntax.Program;

/** One major of Node with a program loaded into it. */
public final class NodePlatform implements Platform {
    private final ModuleFiles files;
    private final Options options;
    private final JsRuntime runtime;
    private @Nullable JsObject pristineGlobal;

    /** Throws {@link SyntaxProblem} if the entry file does not parse. */
    public NodePlatform(Sources sources, Options options, JsRuntime runtime) {
        this.files = new ModuleFiles(sources, options.entry(), runtime);
        this.options = options;
        this.runtime = runtime;
    }

    @Override
    public EntryKind entry() {
        return files.entryKind();
    }

    @Override
    public EventLoop start(Run run) {
        NodeLoop loop = new NodeLoop(run, new StandardLibrary());
        loop.load(new RunningProgram(loop, files));
        return loop;
    }

    @Override
    public boolean hasGlobal(String name) {
        if (pristineGlobal == null) {
            Run idle = new Run(options, runtime, Choices.TEXTBOOK, Integer.MAX_VALUE, false);
            pristineGlobal = start(idle).realm().global;
        }
        return pristineGlobal.has(JsString.of(name))
                || (entry() == EntryKind.COMMONJS && Program.COMMONJS_PARAMETERS.contains(name));
    }
}
