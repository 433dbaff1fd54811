package predictorder.analyzer.loop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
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
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.javascript.JavaScriptParser;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;

/**
 * The only door to the machine's files. It reads source, and only under the root, with symbolic links resolved first.
 * Each file is read, parsed and compiled once, however many analyses share these sources.
 */
public final class Sources implements Constant {
    public static final int LARGEST_FILE = 16 << 20;
    private static final List<String> EXTENSIONS = List.of(".js", ".mjs", ".cjs", ".json");
    private static final String MANIFEST = "package.json";

    private final SourceFile entry;
    private final @Nullable Path givenPath;
    private final @Nullable Path givenRoot;
    private final Map<SourceFile, Path> paths = new LinkedHashMap<>();
    private final Map<Path, SourceFile> files = new HashMap<>();
    private final Map<List<Object>, Program> programs = new LinkedHashMap<>();
    private final IdentityHashMap<Program, Script> scripts = new IdentityHashMap<>();
    private final ConsultedFiles consulted = new ConsultedFiles();
    private @Nullable Path root;
    private boolean located;

    public Sources(Source source, Options options) {
        this.entry = source.file();
        this.givenPath = source.path();
        this.givenRoot = options.root();
    }

    public SourceFile entry() {
        return entry;
    }

    /**
     * The file at a path relative to another file's folder, or null if there is no source file there. A path that
     * leaves the root stops the run, and says nothing of what is there.
     */
    public @Nullable SourceFile read(SourceFile from, String relative) {
        Path folder = folderOf(from);
        if (folder == null) {
            throw Stop.unsupported(Phrase.of("loop.no-folder", relative));
        }
        try {
            Path path = folder.resolve(relative).normalize();
            if (isUnderRoot(path) && !consulted.isFile(path)) {
                return null;
            }
            if (!isUnderRoot(path) || !isUnderRoot(path.toRealPath())) {
                throw Stop.unsupported(Phrase.of("loop.outside-root", relative));
            }
            return load(path.toRealPath());
        } catch (IOException | InvalidPathException e) {
            return null;
        }
    }

    /** The nearest package.json at or above a file's folder, within the root. */
    public @Nullable SourceFile manifestOf(SourceFile file) {
        StringBuilder way = new StringBuilder();
        for (Path folder = folderOf(file); folder != null && isUnderRoot(folder); folder = folder.getParent()) {
            if (consulted.isFile(folder.resolve(MANIFEST), LinkOption.NOFOLLOW_LINKS)) {
                return read(file, way + MANIFEST);
            }
            way.append("../");
        }
        return null;
    }

    /** Throws {@link SyntaxProblem}. */
    public Program parse(SourceFile file, Goal goal) {
        return parse(file, 0, file.text().length(), goal);
    }

    /** Parses a part of a file, such as a script in a page. Throws {@link SyntaxProblem}. */
    public Program parse(SourceFile file, int start, int end, Goal goal) {
        List<Object> key = List.of(file, start, goal);
        Program program = programs.get(key);
        if (program == null) {
            program = JavaScriptParser.parse(file, start, end, goal);
            programs.put(key, program);
        }
        return program;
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
        return paths.isEmpty() ? List.of(entry) : List.copyOf(paths.keySet());
    }

    public ConsultedFiles consulted() {
        return consulted;
    }

    private @Nullable SourceFile load(Path path) throws IOException {
        SourceFile file = files.get(path);
        if (file != null || !isSource(path.toString())) {
            return file;
        }
        String name = nameOf(path);
        if (Files.size(path) > LARGEST_FILE) {
            throw Stop.limit(Phrase.of("loop.file-too-large", name, LARGEST_FILE >> 20));
        }
        file = SourceFile.decode(name, Files.readAllBytes(path));
        register(file, path);
        return file;
    }

    private static boolean isSource(String path) {
        int dot = path.lastIndexOf('.');
        return dot >= 0 && EXTENSIONS.contains(path.substring(dot));
    }

    /** Spelled from the same starting point as the entry's name. */
    private String nameOf(Path path) {
        Path fromEntry = Objects.requireNonNull(folderOf(entry)).relativize(path);
        return Objects.requireNonNull(givenPath)
                .resolveSibling(fromEntry)
                .normalize()
                .toString();
    }

    private void register(SourceFile file, Path path) {
        paths.put(file, path);
        files.put(path, file);
    }

    private boolean isUnderRoot(Path path) {
        return root != null && path.startsWith(root);
    }

    private @Nullable Path folderOf(SourceFile file) {
        if (!located && givenPath != null) {
            located = true;
            Path path = real(givenPath.toAbsolutePath().normalize());
            register(entry, path);
            root = givenRoot != null ? real(givenRoot.toAbsolutePath().normalize()) : nearestPackage(path);
        }
        // Code made by eval has no file of its own, and resolves as the entry does.
        Path path = paths.getOrDefault(file, paths.get(entry));
        return path == null ? null : path.getParent();
    }

    private @Nullable Path nearestPackage(Path file) {
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (consulted.isFile(folder.resolve(MANIFEST))) {
                return folder;
            }
        }
        return file.getParent();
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
}
