package predictorder.analyzer.resolve;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.json.JsonTrees;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.typescript.CompilerOptions;
import predictorder.grammar.typescript.JsxOptions;

/** A tsconfig.json with those that it extends: https://www.typescriptlang.org/tsconfig */
public final class TsConfig implements Constant {
    private static final String NAME = "tsconfig.json";
    private static final List<String> FILE_LISTS = List.of("files", "include", "exclude");

    /** A value, and the folder of the file that gives it, from which its paths start. */
    private record Setting(JsonNode value, Path folder) {}

    /** The compiler's options, and the lists of files. */
    private final Map<String, Setting> settings = new HashMap<>();

    private final Sources sources;
    private final Path folder;
    private final List<String> references = new ArrayList<>();
    private @Nullable String missingBase;

    private TsConfig(Sources sources, Path folder) {
        this.sources = sources;
        this.folder = folder;
    }

    /** The nearest one above the entry, or null. Throws {@link SyntaxProblem} if it is no JSON. */
    public static @Nullable TsConfig ofEntry(Sources sources) {
        Path entry = sources.pathOf(sources.entry());
        for (Path at = entry == null ? null : entry.getParent();
                at != null && sources.mayRead(at);
                at = at.getParent()) {
            TsConfig config = new TsConfig(sources, at);
            if (config.read(at, NAME, new HashSet<>())) {
                return config;
            }
        }
        return null;
    }

    /** This one, or the project that it refers to for a file, as Vite's templates have it. */
    public TsConfig orReferenceFor(Path file) {
        for (String reference : covers(file) ? List.<String>of() : references) {
            TsConfig other = new TsConfig(sources, folder);
            String name = reference.endsWith(".json") ? reference : reference + "/" + NAME;
            if (other.read(folder, name, new HashSet<>()) && other.covers(file)) {
                return other;
            }
        }
        return this;
    }

    /** What an {@code extends} names that is not there, or null. */
    public @Nullable String missingBase() {
        return missingBase;
    }

    /** False if there is no such file where source may be read. */
    private boolean read(Path from, String name, Set<Path> open) {
        Path real;
        try {
            real = sources.find(from.resolve(name), name);
        } catch (Stop | InvalidPathException e) {
            return false;
        }
        SourceFile file = real == null || !sources.isFile(real) ? null : sources.load(real);
        if (real == null || file == null || !open.add(real)) {
            return false;
        }
        Path home = Sources.folderOf(real);
        JsonNode root = parse(file);
        for (String base : strings(root.path("extends"))) {
            if (!readBase(home, base, open)) {
                missingBase = base;
            }
        }
        open.remove(real);
        root.path("compilerOptions")
                .properties()
                .forEach(option -> settings.put(option.getKey(), new Setting(option.getValue(), home)));
        for (String list : FILE_LISTS) {
            if (root.has(list)) {
                settings.put(list, new Setting(root.path(list), home));
            }
        }
        references.clear();
        root.path("references")
                .forEach(reference -> references.add(reference.path("path").asText()));
        return true;
    }

    private boolean readBase(Path home, String base, Set<Path> open) {
        for (Path start : PackageSpecifier.isRelative(base) ? List.of(home) : ModuleRequest.packageFolders(home)) {
            for (String ending : List.of("", ".json", "/" + NAME)) {
                if (read(start, base + ending, open)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static JsonNode parse(SourceFile file) {
        try {
            return JsonTrees.readWithComments(file.text());
        } catch (JsonProcessingException e) {
            int length = file.text().length();
            int at = e.getLocation() == null
                    ? 0
                    : (int) Math.max(0, Math.min(e.getLocation().getCharOffset(), length));
            throw new SyntaxProblem(
                    file, at, Math.min(at + 1, length), file.name(), SyntaxProblem.Reason.BROKEN_TSCONFIG);
        }
    }

    private static List<String> strings(JsonNode oneOrMany) {
        List<String> all = new ArrayList<>();
        (oneOrMany.isTextual() ? List.of(oneOrMany) : oneOrMany).forEach(item -> all.add(item.asText()));
        return all;
    }

    private JsonNode get(String name) {
        Setting setting = settings.get(name);
        return setting == null ? MissingNode.getInstance() : setting.value;
    }

    private String word(String name) {
        return get(name).asText().toLowerCase(Locale.ROOT);
    }

    boolean allowsJs() {
        return get("allowJs").asBoolean(get("checkJs").asBoolean());
    }

    public CompilerOptions compilerOptions() {
        JsxOptions usual = JsxOptions.DEFAULTS;
        JsxOptions.Mode mode = switch (word("jsx")) {
            case "react-jsx" -> JsxOptions.Mode.AUTOMATIC;
            case "react-jsxdev" -> JsxOptions.Mode.DEVELOPMENT;
            default -> JsxOptions.Mode.CLASSIC;
        };
        String target = word("target");
        boolean isOldTarget = List.of("es3", "es5", "es6").contains(target)
                || (target.startsWith("es20") && target.compareTo("es2022") < 0);
        return new CompilerOptions(
                CompilerOptions.Output.AS_WRITTEN,
                !get("verbatimModuleSyntax").asBoolean()
                        && !get("preserveValueImports").asBoolean(),
                get("useDefineForClassFields").asBoolean(!isOldTarget),
                get("alwaysStrict").asBoolean(get("strict").asBoolean()),
                new JsxOptions(
                        mode,
                        get("jsxFactory").asText(usual.factory()),
                        get("jsxFragmentFactory").asText(usual.fragment()),
                        get("jsxImportSource").asText(usual.importSource())));
    }

    /** Whether tsc wraps a CommonJS module for a namespace import. */
    public boolean hasInterop() {
        return get("esModuleInterop")
                .asBoolean(word("module").startsWith("node") || word("module").equals("preserve"));
    }

    /** Whether the lists of what is included and excluded make a file part of the project. */
    public boolean covers(Path file) {
        if (lists("files", file)) {
            return true;
        }
        boolean isIncluded = settings.containsKey("include")
                ? lists("include", file)
                : !settings.containsKey("files") && file.startsWith(folder);
        return isIncluded
                && !lists("exclude", file)
                && (Dialect.ofFile(file.toString()).hasTypes() || allowsJs());
    }

    private boolean lists(String list, Path file) {
        Setting setting = settings.get(list);
        return setting != null
                && strings(setting.value).stream().anyMatch(glob -> Globs.covers(absolute(setting.folder, glob), file));
    }

    private String absolute(Path start, String written) {
        String path = written.replace("${configDir}", folder.toString());
        return path.startsWith("/") || path.startsWith(folder.toString()) ? path : start + "/" + path;
    }

    /** The absolute paths that {@code paths} and {@code baseUrl} offer for a bare specifier, in order. */
    List<String> candidatesFor(String specifier) {
        Setting baseUrl = settings.get("baseUrl");
        Path base = baseUrl == null ? null : Path.of(absolute(baseUrl.folder, baseUrl.value.asText()));
        Setting paths = settings.get("paths");
        String pattern = paths == null ? null : bestPattern(paths.value, specifier);
        if (paths == null || pattern == null) {
            return base == null ? List.of() : List.of(base + "/" + specifier);
        }
        int star = pattern.indexOf('*');
        String matched = star < 0 ? "" : specifier.substring(star, specifier.length() - (pattern.length() - star - 1));
        return strings(paths.value.path(pattern)).stream()
                .map(target -> absolute(base == null ? paths.folder : base, target.replace("*", matched)))
                .toList();
    }

    /** An exact one, or else the one with the longest text before its star. */
    private static @Nullable String bestPattern(JsonNode paths, String specifier) {
        if (paths.has(specifier) && !specifier.contains("*")) {
            return specifier;
        }
        String best = null;
        for (Map.Entry<String, JsonNode> entry : paths.properties()) {
            String pattern = entry.getKey();
            int star = pattern.indexOf('*');
            if (star >= 0
                    && specifier.length() >= pattern.length() - 1
                    && specifier.startsWith(pattern.substring(0, star))
                    && specifier.endsWith(pattern.substring(star + 1))
                    && (best == null || star > best.indexOf('*'))) {
                best = pattern;
            }
        }
        return best;
    }
}
