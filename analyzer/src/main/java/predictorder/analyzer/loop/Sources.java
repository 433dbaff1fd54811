package predictorder.analyzer.loop;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.javascript.JavaScriptParser;
import predictorder.grammar.javascript.TypeScriptParser;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.typescript.CompilerOptions;
import predictorder.grammar.typescript.Transpiled;

/**
 * The only door to the machine's files. It reads source and {@link Fixtures}, and only within the {@link ReadableArea}.
 * Each file is read, parsed and compiled once, however many analyses share these sources.
 */
public final class Sources implements Constant {
    public static final int LARGEST_FILE = 16 << 20;
    public static final String MANIFEST = "package.json";
    public static final String PACKAGES = "node_modules";
    public static final List<String> EXTENSIONS =
            List.of(".js", ".mjs", ".cjs", ".json", ".ts", ".mts", ".cts", ".tsx", ".jsx");

    private static final int SMALLEST_BUNDLE = 50_000;

    private final SourceFile entry;
    private final @Nullable Path givenPath;
    private final @Nullable Path givenRoot;
    private final Map<SourceFile, Path> paths = new LinkedHashMap<>();
    private final Map<Path, SourceFile> files = new HashMap<>();
    private final Map<List<Object>, Program> programs = new LinkedHashMap<>();
    private final Map<List<Object>, Transpiled> transpiled = new HashMap<>();
    private final IdentityHashMap<Program, Script> scripts = new IdentityHashMap<>();
    private final Map<Path, String> unsaved = new HashMap<>();
    private final Map<List<String>, SourceFile> texts = new LinkedHashMap<>();
    private final ConsultedFiles consulted;
    private final @Nullable PackageCache packages;
    private @Nullable ReadableArea area;
    private @Nullable Fixtures fixtures;

    public Sources(Source source, Options options) {
        this(source, options, new ConsultedFiles());
    }

    /** What has been consulted before is not looked at again. */
    public Sources(Source source, Options options, ConsultedFiles consulted) {
        this(source, options, consulted, null, Map.of());
    }

    /** {@code unsavedTexts} holds what an editor has in place of some source files. */
    public Sources(Source source, Options options, @Nullable PackageCache packages, Map<Path, String> unsavedTexts) {
        this(source, options, new ConsultedFiles(), packages, unsavedTexts);
    }

    private Sources(
            Source source,
            Options options,
            ConsultedFiles consulted,
            @Nullable PackageCache packages,
            Map<Path, String> unsavedTexts) {
        this.consulted = consulted;
        unsavedTexts.forEach(
                (path, text) -> unsaved.put(real(path.toAbsolutePath().normalize()), text));
        this.packages = packages;
        this.entry = inItsDialect(source.file());
        this.givenPath = source.path();
        this.givenRoot = options.root();
    }

    private SourceFile inItsDialect(SourceFile file) {
        String name = file.name();
        boolean hasExtension = name.lastIndexOf('.') > Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\'));
        boolean mayBePage = file.text().stripLeading().startsWith("<");
        if (hasExtension
                || mayBePage
                || file.dialect() != Dialect.JAVASCRIPT
                || file.text().length() > LARGEST_FILE) {
            return file;
        }
        Dialect dialect = UnnamedText.dialectOf(file, goal -> parse(file, goal));
        if (dialect == Dialect.JAVASCRIPT) {
            return file;
        }
        programs.clear();
        return file.in(dialect);
    }

    public SourceFile entry() {
        return entry;
    }

    /**
     * The file at a path relative to another file's folder, or null if there is no source file there. A path that
     * leaves the root stops the run, and says nothing of what is there.
     */
    public @Nullable SourceFile read(SourceFile from, String relative) {
        try {
            Path real = find(placeOf(from, relative).resolveSibling(relative), relative);
            return real == null || !isFile(real) ? null : load(real);
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** The real path of a file; null if the program is text with no folder. Code made by eval is where the entry is. */
    public @Nullable Path pathOf(SourceFile file) {
        if (area == null && givenPath != null) {
            Path path = real(givenPath.toAbsolutePath().normalize());
            register(entry, path);
            area = new ReadableArea(
                    path,
                    givenRoot == null ? null : real(givenRoot.toAbsolutePath().normalize()),
                    consulted);
        }
        return paths.getOrDefault(file.asWritten(), paths.get(entry));
    }

    /** Like {@link #pathOf}, but stops the run if there is no folder in which to look for what was asked. */
    public Path placeOf(SourceFile file, String asked) {
        Path path = pathOf(file);
        if (path == null) {
            throw Stop.unsupported(Phrase.of("loop.no-folder", asked));
        }
        return path;
    }

    /** The real path of what is at an absolute path, or null. Outside the area it stops the run, naming what was asked. */
    public @Nullable Path find(Path path, String asked) {
        return area().follow(path.normalize(), asked);
    }

    /** Whether a path, with its links left as they are, lies where source may be read. */
    public boolean mayRead(Path path) {
        return area().contains(path);
    }

    /** Whether nothing is at this way from the entry's folder. It tells no more than an import of that way would. */
    public boolean lacksSource(String way) {
        Path entryPath = pathOf(entry);
        if (entryPath == null) {
            return false;
        }
        Path path = entryPath.resolveSibling(way).normalize();
        return mayRead(path) && isSource(path, false) && find(path, way) == null;
    }

    /** For a result of {@link #find}. */
    public boolean isFile(Path real) {
        return consulted.isPlainFile(real);
    }

    /** The way to a path from the entry's folder, with slashes. It names nothing above the two. */
    public String wayTo(Path path) {
        return slashed(entryFolder().relativize(path));
    }

    /** Throws {@link SyntaxProblem}. */
    public Program parse(SourceFile file, Goal goal) {
        if (packages != null && packages.has(file) && file.dialect() == Dialect.JAVASCRIPT) {
            Script kept = packages.scriptOf(
                    file, goal, () -> parse(file, 0, file.text().length(), goal));
            programs.put(List.of(file, 0, goal), kept.program());
            scripts.put(kept.program(), kept);
        }
        return parse(file, 0, file.text().length(), goal);
    }

    /** Parses a part of a file, such as a script in a page. Throws {@link SyntaxProblem}. */
    public Program parse(SourceFile file, int start, int end, Goal goal) {
        if (file.dialect() != Dialect.JAVASCRIPT) {
            return parse(file, goal, CompilerOptions.STRIP);
        }
        List<Object> key = List.of(file, start, goal);
        Program program = programs.get(key);
        if (program == null) {
            // Most functions of a package or a bundle never run.
            boolean isLibrary = file.isInPackage() || end - start >= SMALLEST_BUNDLE;
            program = isLibrary && end - start == file.text().length()
                    ? JavaScriptParser.parseOnDemand(file, goal)
                    : JavaScriptParser.parse(file, start, end, goal);
            programs.put(key, program);
        }
        return program;
    }

    /** Parses a file after compiling it to JavaScript. Throws {@link SyntaxProblem}. */
    public Program parse(SourceFile file, Goal goal, CompilerOptions options) {
        Transpiled javaScript = transpile(file, options);
        return programs.computeIfAbsent(
                List.of(file, options, goal), unused -> TypeScriptParser.parse(javaScript, goal));
    }

    /** Throws {@link SyntaxProblem}. */
    public Transpiled transpile(SourceFile file, CompilerOptions options) {
        return transpiled.computeIfAbsent(List.of(file, options), unused -> TypeScriptParser.transpile(file, options));
    }

    /** Stops the run at code that real compilers accept and ours does not, which is no error of the program. */
    public static void stopIfValid(Run run, SyntaxProblem problem) {
        if (problem.isValidCode()) {
            run.site = new Site(problem.source(), problem.start(), problem.end());
            throw Stop.unsupported(
                    problem.reason() == SyntaxProblem.Reason.DECORATOR
                            ? Phrase.of("typescript.decorator", problem.culprit())
                            : Phrase.of("typescript.not-compiled", problem.culprit()));
        }
    }

    /** The program with its scopes resolved. Its functions are compiled when they are first called. */
    public Script scriptOf(Program program) {
        return scripts.computeIfAbsent(program, Script::compile);
    }

    /** Everything that has been parsed so far. */
    public Collection<Program> programs() {
        return programs.values();
    }

    /** The entry, then every other file that has been read. */
    public List<SourceFile> files() {
        List<SourceFile> all = new ArrayList<>(paths.isEmpty() ? List.of(entry) : paths.keySet());
        all.addAll(texts.values());
        return all;
    }

    /** Code that the program gives as text, as a file that reports can show. The same text always gives the same one. */
    public SourceFile fileOfText(String name, String text) {
        String unique = texts.isEmpty() ? name : name + " " + (texts.size() + 1);
        return texts.computeIfAbsent(
                List.of(name, text), unused -> new SourceFile(unique, text).imported(unique, null));
    }

    public boolean isText(SourceFile file) {
        return texts.containsValue(file);
    }

    public Fixtures fixtures() {
        if (fixtures == null) {
            fixtures = new Fixtures(this);
        }
        return fixtures;
    }

    /** The root that a program in this folder has unless the user names one. */
    public static Path defaultRoot(Path folder) {
        Path program = real(folder.toAbsolutePath().normalize()).resolve("index.js");
        return new ReadableArea(program, null, new ConsultedFiles()).root();
    }

    public ConsultedFiles consulted() {
        return consulted;
    }

    /** The file at a result of {@link #find}; null if it is of a kind that is not source, or cannot be read. */
    public @Nullable SourceFile load(Path real) {
        SourceFile file = files.get(real);
        if (file != null) {
            return file;
        }
        String way = wayTo(real);
        String packageName = packageOn(way);
        if (!isSource(real, packageName != null)) {
            return null;
        }
        String name = packageName == null ? nameOf(way) : slashed(area().project.relativize(real));
        try {
            if (consulted.sizeOf(real) > LARGEST_FILE) {
                throw Stop.limit(Phrase.of("loop.file-too-large", name, LARGEST_FILE >> 20));
            }
            String text = unsaved.get(real);
            file = text != null ? new SourceFile(name, text) : SourceFile.decode(name, bytesOf(real));
        } catch (IOException e) {
            return null;
        }
        file = file.imported(packageName == null ? way : afterPackagesFolder(way), packageName);
        file = packages == null || packageName == null ? file : packages.sameAs(file, real);
        register(file, real);
        return file;
    }

    /** A stream spares a cold JVM the start of the channels that {@link Files} reads through. */
    private static byte[] bytesOf(Path file) throws IOException {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return in.readAllBytes();
        }
    }

    /** A name with no extension is code too, but not in a dot folder such as .git or .ssh, where secrets have none. */
    private boolean isSource(Path path, boolean inPackage) {
        String name = path.getFileName().toString();
        int dot = name.lastIndexOf('.');
        if (dot >= 0) {
            return EXTENSIONS.contains(name.substring(dot));
        }
        return inPackage || !("/" + wayTo(path).replace("../", "")).contains("/.");
    }

    /** The name after the last {@code node_modules} on a way. A linked member of a workspace has none: it is the user's. */
    private static @Nullable String packageOn(String way) {
        if (!("/" + way).contains("/" + PACKAGES + "/")) {
            return null;
        }
        String[] names = afterPackagesFolder(way).split("/", 3);
        return names[0].startsWith("@") && names.length > 1 ? names[0] + "/" + names[1] : names[0];
    }

    private static String afterPackagesFolder(String way) {
        return way.substring(("/" + way).lastIndexOf("/" + PACKAGES + "/") + PACKAGES.length() + 1);
    }

    /** Spelled from the same starting point as the entry's name. */
    private String nameOf(String way) {
        return Objects.requireNonNull(givenPath).resolveSibling(way).normalize().toString();
    }

    private static String slashed(Path relative) {
        return relative.toString().replace(relative.getFileSystem().getSeparator(), "/");
    }

    private void register(SourceFile file, Path path) {
        paths.put(file, path);
        files.put(path, file);
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    private Path entryFolder() {
        return folderOf(Objects.requireNonNull(pathOf(entry)));
    }

    ReadableArea area() {
        return Objects.requireNonNull(area);
    }

    /** An unsaved buffer does not exist yet, so the links of its folder are resolved instead. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            Path folder = path.getParent();
            return folder == null ? path : real(folder).resolve(path.getFileName());
        }
    }

    /** The entry as the first of these that it parses as; null if it parses as none. */
    public @Nullable Program parseEntryAsAny(List<Goal> goals) {
        for (Goal goal : goals) {
            try {
                return parse(entry(), goal);
            } catch (SyntaxProblem problem) {
                if (problem.reason() == SyntaxProblem.Reason.TOO_DEEPLY_NESTED) {
                    return null;
                }
            }
        }
        return null;
    }
}
