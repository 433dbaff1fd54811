package predictorder.javascript.build;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.dependency.FastDependencyAnalyzer;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;
import predictorder.javascript.Exports;

/** Writes {@code analyzer.js}, which defines one function: {@code predictOrderAnalyzer(exports)} fills its argument. */
public final class AnalyzerScript {
    /** The system property {@code readable} keeps Java's names, for debugging. */
    private static final boolean READABLE = Boolean.getBoolean("readable");

    private AnalyzerScript() {}

    /** The argument is the file to write. The command's jar must be first on the class path. */
    public static void main(String[] arguments) throws IOException {
        List<File> classPath = Arrays.stream(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList();
        SidesOfCode sides = new SidesOfCode();
        String code = compile(classPath, sides);
        // No line break may come before the code, whose places are in the table of sides.
        String script = "function predictOrderAnalyzer(exports){'use strict';"
                + "const traceInto=t=>{Error.captureStackTrace(t);return t.stack},"
                + "sidesOfCode=" + sides.asArrayLiteral() + ",packedTexts="
                + ScriptTexts.asObjectLiteral(classPath.get(0))
                + ";"
                + code + "\n}\n";
        Path file = Path.of(arguments[0]).toAbsolutePath();
        Files.createDirectories(file.resolveSibling(""));
        Files.writeString(file, inAscii(script));
    }

    private static String compile(List<File> classPath, SidesOfCode sides) {
        JavaScriptTarget target = new ParenthesizingTarget();
        target.setModuleType(JSModuleType.COMMON_JS);
        target.setObfuscated(!READABLE);
        target.setDebugEmitter(sides);
        StateFields.generateIn(target);
        target.add(new RuntimeChanges());

        TeaVM compiler = newCompiler(classPath, target);
        compiler.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        compiler.add(new NoSuspension());
        compiler.add(new CallRewriter());
        compiler.add(new LibraryPruner());
        compiler.add(new RuntimeChanges.Uses());
        compiler.installPlugins();
        compiler.setEntryPoint(Exports.class.getName());
        MemoryBuildTarget output = new MemoryBuildTarget();
        compiler.build(output, "script");
        if (!compiler.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(compiler, new ConsoleTeaVMToolLog(false));
            throw new IllegalStateException("TeaVM lacks the above. docs/architecture.md tells how to supply it.");
        }
        return new String(output.getContent("script"), StandardCharsets.UTF_8);
    }

    private static TeaVM newCompiler(List<File> classPath, JavaScriptTarget target) {
        ClassLoader loader = AnalyzerScript.class.getClassLoader();
        ResourceProvider resources = ResourceProvider.ofClassPath(classPath);
        ReferenceCache references = new ReferenceCache();
        return new TeaVMBuilder(target)
                .setClassLoader(loader)
                .setResourceProvider(resources)
                .setReferenceCache(references)
                .setClassSource(new PreOptimizingClassHolderSource(
                        new ClasspathClassHolderSource(resources, references, loader)))
                // The precise analysis takes twice as long, and cannot see what reflection reads.
                .setDependencyAnalyzerFactory(FastDependencyAnalyzer::new)
                .setObfuscated(!READABLE)
                .build();
    }

    /** Engines scan ASCII faster, and no page can decode it wrongly. Other characters occur only in strings. */
    private static String inAscii(String script) {
        return Pattern.compile("[^\\p{ASCII}]")
                .matcher(script)
                .replaceAll(found -> found.group()
                        .chars()
                        .mapToObj(unit -> "\\\\u" + HexFormat.of().toHexDigits((char) unit))
                        .collect(Collectors.joining()));
    }
}
