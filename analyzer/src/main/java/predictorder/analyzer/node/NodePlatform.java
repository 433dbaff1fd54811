package predictorder.analyzer.node;

import java.util.function.BiFunction;
import predictorder.analyzer.builtins.StandardLibrary;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Platform;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.loop.NodeProgram;
import predictorder.analyzer.node.modules.ModuleFiles;
import predictorder.analyzer.node.modules.Toolchain;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.run.Run;
import predictorder.grammar.syntax.Program;

/** One major of Node with a program loaded into it. */
public final class NodePlatform implements Platform {
    private final Sources sources;
    private final ModuleFiles files;

    /** Throws {@link SyntaxProblem} if the entry file does not parse. */
    public NodePlatform(Sources sources, Options options, JsRuntime runtime) {
        this(sources, options, runtime, Toolchain.NODE);
    }

    public NodePlatform(Sources sources, Options options, JsRuntime runtime, Toolchain toolchain) {
        this.sources = sources;
        this.files = new ModuleFiles(sources, options.entry(), runtime, toolchain);
    }

    @Override
    public EntryKind entry() {
        return files.entryKind();
    }

    @Override
    public EventLoop start(Run run) {
        return start(run, (loop, program) -> program);
    }

    /** The wrapper stands between the loop and the program, as a test runner does. */
    public EventLoop start(Run run, BiFunction<NodeLoop, NodeProgram, NodeProgram> wrapper) {
        NodeLoop loop = new NodeLoop(run, new StandardLibrary());
        loop.load(wrapper.apply(loop, new RunningProgram(loop, files, sources)));
        return loop;
    }

    @Override
    public boolean providesName(String name) {
        return entry() == EntryKind.COMMONJS && Program.COMMONJS_PARAMETERS.contains(name);
    }
}
