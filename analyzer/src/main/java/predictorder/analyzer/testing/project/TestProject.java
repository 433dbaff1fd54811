package predictorder.analyzer.testing.project;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.PatternSyntaxException;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.run.budget.Stop;
import predictorder.grammar.json.JsonTrees;
import predictorder.grammar.syntax.SourceFile;

/** The folders from a test file up to the root, with their package.json files and the runners' configuration. */
final class TestProject {
    private static final List<String> CODE = List.of(".js", ".cjs", ".mjs", ".ts", ".mts", ".cts", ".json");

    private final Sources sources;
    private final List<Path> folders = new ArrayList<>();
    private final Map<Path, JsonNode> manifests = new HashMap<>();

    TestProject(Sources sources) {
        this.sources = sources;
        Path entry = sources.pathOf(sources.entry());
        for (Path folder = entry == null ? null : entry.getParent();
                folder != null && sources.mayRead(folder.resolve(Sources.MANIFEST));
                folder = folder.getParent()) {
            folders.add(folder);
        }
    }

    boolean declares(Runner runner) {
        for (Path folder : folders) {
            JsonNode manifest = manifestIn(folder);
            if (manifest.path("devDependencies").has(runner.id)
                    || manifest.path("dependencies").has(runner.id)) {
                return true;
            }
        }
        return !settingsOf(runner).isEmpty();
    }

    /** Whether the runner's patterns, or its default ones, match the test file. */
    boolean takesInEntry(Runner runner) {
        RunnerSettings settings = settingsOf(runner);
        List<String> patterns = settings.patterns();
        if (patterns.isEmpty()) {
            patterns = runner == Runner.MOCHA ? List.of("test/*") : List.of("**/*.{test,spec}.*", "**/__tests__/**");
        }
        Path way = Objects.requireNonNullElse(settings.folder(), folders.get(folders.size() - 1))
                .relativize(Objects.requireNonNull(sources.pathOf(sources.entry())));
        for (String pattern : patterns) {
            if (matches(pattern.replace("<rootDir>/", "").replace("./", ""), way)) {
                return true;
            }
        }
        return false;
    }

    private static boolean matches(String pattern, Path way) {
        try {
            return way.startsWith(pattern)
                    || FileSystems.getDefault()
                            .getPathMatcher("glob:" + pattern.replace("**/", "**"))
                            .matches(way);
        } catch (PatternSyntaxException | InvalidPathException unreadable) {
            return true;
        }
    }

    TestSetup setupFor(Runner runner) {
        if (runner == Runner.NODE) {
            return new TestSetup(runner, 0, 0, 0, List.of(), Set.of(), List.of());
        }
        return settingsOf(runner).toSetup(installedMajor(runner), sources);
    }

    /** From the nearest folder that has any. */
    private RunnerSettings settingsOf(Runner runner) {
        for (Path folder : folders) {
            RunnerSettings settings = new RunnerSettings(runner, folder);
            JsonNode manifest = manifestIn(folder);
            if (manifest.path(runner.id).isObject()) {
                settings.addConfiguration(JsonTrees.write(manifest.path(runner.id)));
            }
            for (String name : configurationNames(runner)) {
                Path real = sources.find(folder.resolve(name), name);
                SourceFile file = real == null ? null : sources.load(real);
                if (file != null) {
                    settings.addConfiguration(file.text());
                } else if (real != null) {
                    settings.addUnread(name);
                }
            }
            JsonNode scripts = manifest.path("scripts");
            boolean found = settings.addCommand(scripts.path("test").asText());
            for (JsonNode script : scripts) {
                found = found || settings.addCommand(script.asText());
            }
            if (!settings.isEmpty()) {
                return settings;
            }
        }
        return new RunnerSettings(runner, null);
    }

    private static List<String> configurationNames(Runner runner) {
        List<String> names = new ArrayList<>();
        for (String extension : CODE) {
            names.add((runner == Runner.MOCHA ? ".mocharc" : runner.id + ".config") + extension);
            if (runner == Runner.VITEST) {
                names.add("vite.config" + extension);
            }
        }
        if (runner == Runner.MOCHA) {
            names.addAll(List.of(".mocharc.yml", ".mocharc.yaml", ".mocharc.jsonc", "test/mocha.opts"));
        }
        return names;
    }

    private int installedMajor(Runner runner) {
        for (Path folder : folders) {
            String version = manifestIn(folder.resolve(Sources.PACKAGES).resolve(runner.id))
                    .path("version")
                    .asText();
            if (version.matches("\\d{1,4}\\..*")) {
                return Integer.parseInt(version.substring(0, version.indexOf('.')));
            }
        }
        return 0;
    }

    private JsonNode manifestIn(Path folder) {
        return manifests.computeIfAbsent(folder, unused -> {
            try {
                Path real = sources.find(folder.resolve(Sources.MANIFEST), Sources.MANIFEST);
                SourceFile file = real == null ? null : sources.load(real);
                return file == null ? MissingNode.getInstance() : JsonTrees.read(file.text());
            } catch (JsonProcessingException | Stop unreadable) {
                // The module loader reports a broken package.json, if Node would read it.
                return MissingNode.getInstance();
            }
        });
    }
}
