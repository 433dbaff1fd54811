package predictorder.analyzer.testing.project;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;

/**
 * The settings of one runner, from its configuration and its command in package.json. A configuration is code that is
 * not run, so a setting that matters and is not a literal counts as not followed.
 */
final class RunnerSettings {
    private static final Pattern ENTRY =
            Pattern.compile("([\\w-]+)[\"']?\\s*:\\s*(?=(\\[[^\\]]*]|\"[^\"]*\"|'[^']*'|[^,}\\n]*))");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
    private static final Pattern BORROWED = Pattern.compile("\\.\\.\\.\\w|mergeConfig|(require\\(|from )[\"']\\.");

    private static final List<String> PATTERNS = List.of("spec", "testMatch", "include", "dir");
    private static final List<String> PRELOADS = List.of("require", "r", "file", "setupFiles", "setupFilesAfterEnv");
    private static final List<String> FLAGS =
            List.of("globals", "clearMocks", "resetMocks", "mockReset", "restoreMocks", "unstubGlobals", "unstubEnvs");
    private static final List<String> TAKE_A_VALUE = List.of(
            "require",
            "r",
            "file",
            "timeout",
            "t",
            "testTimeout",
            "reporter",
            "R",
            "ui",
            "u",
            "slow",
            "s",
            "dir",
            "config",
            "c",
            "extension",
            "grep",
            "g",
            "retries",
            "env",
            "environment");

    /** Modules that only compile TypeScript, which is read as it is. */
    private static final List<String> COMPILERS = List.of(
            "ts-node/register", "ts-node/register/transpile-only", "tsx", "tsx/cjs", "source-map-support/register");

    /** Settings that change what a test does, each with the values under which it does not. */
    private static final Map<String, List<String>> DISTURBING =
            disturbing("check-leaks checkLeaks ui=bdd u=bdd testEnvironment=node env=node environment=node"
                    + " preset=ts-jest retries=0 retry=0 delay async-only"
                    + " asyncOnly allow-uncaught allowUncaught automock fakeTimers timers=real resetModules"
                    + " moduleNameMapper modulePaths moduleDirectories globalSetup testRunner runner"
                    + " maxConcurrency randomize alias define plugins sequence projects workspace extends config c"
                    + " injectGlobals=true waitForUnhandledRejections requireAssertions isolate=true browser");

    private final Runner runner;
    private final @Nullable Path folder;
    private final Map<String, List<String>> values = new LinkedHashMap<>();
    private final List<Phrase> unfollowed = new ArrayList<>();
    private boolean isEmpty = true;

    RunnerSettings(Runner runner, @Nullable Path folder) {
        this.runner = runner;
        this.folder = folder;
    }

    private static Map<String, List<String>> disturbing(String list) {
        Map<String, List<String>> harmless = new HashMap<>();
        for (String entry : List.of(list.split(" "))) {
            int sign = entry.indexOf('=');
            harmless.put(
                    sign < 0 ? entry : entry.substring(0, sign),
                    List.of(sign < 0 ? "false" : entry.substring(sign + 1)));
        }
        return harmless;
    }

    boolean isEmpty() {
        return isEmpty;
    }

    @Nullable
    Path folder() {
        return folder;
    }

    void addUnread(String file) {
        isEmpty = false;
        unfollowed.add(Phrase.of("tests.guess-setting", file));
    }

    void addConfiguration(String text) {
        isEmpty = false;
        String code = text.replaceAll("(?m)^\\s*(//|/?\\*).*$", "");
        Matcher borrowed = BORROWED.matcher(code);
        if (borrowed.find()) {
            unfollowed.add(Phrase.of("tests.guess-borrowed"));
        }
        for (Matcher entry = ENTRY.matcher(code); entry.find(); ) {
            String value = entry.group(2).strip();
            if (value.matches("[\\w.<>]+\\s*=[^>=].*")) {
                // In "const config: Config = {" the colon introduces a type.
                continue;
            }
            if (!value.startsWith("[") && !QUOTED.matcher(value).matches()) {
                add(entry.group(1), value);
                continue;
            }
            for (Matcher quoted = QUOTED.matcher(value); quoted.find(); ) {
                add(entry.group(1), quoted.group(quoted.group(1) != null ? 1 : 2));
            }
            if (!QUOTED.matcher(value).replaceAll("").matches("[\\[\\],\\s]*")) {
                add(entry.group(1), value);
            }
        }
    }

    /** Returns whether the script starts the runner. */
    boolean addCommand(String script) {
        List<String> words = List.of(script.replaceAll("[\"']", "").split("\\s+"));
        int at = 0;
        while (at < words.size() && !words.get(at).matches("(.*/)?_?" + runner.id + "(\\.js)?")) {
            at++;
        }
        for (int i = at + 1; i < words.size() && !words.get(i).matches("[&|;>].*"); i++) {
            String word = words.get(i);
            String name = word.replaceFirst("^--?", "");
            if (!word.startsWith("-")) {
                if (!word.equals("run")) {
                    add("spec", word);
                }
            } else if (name.contains("=")) {
                add(name.substring(0, name.indexOf('=')), name.substring(name.indexOf('=') + 1));
            } else {
                add(name, TAKE_A_VALUE.contains(name) && i + 1 < words.size() ? words.get(++i) : "true");
            }
        }
        isEmpty &= at == words.size();
        return at < words.size();
    }

    private void add(String name, String value) {
        values.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
    }

    private List<String> all(List<String> names) {
        List<String> all = new ArrayList<>();
        names.forEach(name -> all.addAll(values.getOrDefault(name, List.of())));
        return all;
    }

    List<String> patterns() {
        return all(PATTERNS);
    }

    TestSetup toSetup(int major, Sources sources) {
        Set<String> flags = new HashSet<>();
        // From Vitest 5 on, that is the default.
        if (runner == Runner.VITEST && (major == 0 || major >= 5) && !values.containsKey("clearMocks")) {
            flags.add("clearMocks");
        }
        values.forEach((name, given) -> {
            if (FLAGS.contains(name) && given.equals(List.of("true"))) {
                flags.add(name);
            } else if (runner == Runner.MOCHA && List.of("ui", "u").contains(name) && given.equals(List.of("tdd"))) {
                flags.add("tdd");
            } else if (FLAGS.contains(name) ? !given.equals(List.of("false")) : isDisturbing(name, given)) {
                unfollowed.add(Phrase.of("tests.guess-setting", name));
            }
        });
        if (values.values().stream()
                .flatMap(List::stream)
                .anyMatch(value -> value.contains("ts-node/register") || value.contains("ts-jest"))) {
            flags.add("tsc");
        }
        List<String> preloads = new ArrayList<>();
        for (String module : all(PRELOADS)) {
            if (!COMPILERS.contains(module)) {
                preloads.add(specifierOf(module.replace("<rootDir>", "."), sources));
            }
        }
        long test =
                limit(runner == Runner.MOCHA ? List.of("timeout", "t") : List.of("testTimeout"), runner.testTimeout);
        long hook = runner == Runner.VITEST ? limit(List.of("hookTimeout"), runner.hookTimeout) : test;
        return new TestSetup(runner, major, test, hook, preloads, flags, unfollowed);
    }

    private static boolean isDisturbing(String name, List<String> given) {
        List<String> harmless = DISTURBING.get(name);
        return harmless != null && !harmless.containsAll(given);
    }

    /** A file of the project is named from the project's folder, and anything else is a package. */
    private String specifierOf(String module, Sources sources) {
        try {
            Path path = Objects.requireNonNull(folder).resolve(module).normalize();
            boolean isLocal = module.startsWith(".")
                    || sources.find(path, module) != null
                    || sources.find(path.resolveSibling(path.getFileName() + ".js"), module) != null;
            return isLocal ? "./" + sources.wayTo(path) : module;
        } catch (InvalidPathException | Stop unreadable) {
            unfollowed.add(Phrase.of("tests.guess-setting", module));
            return module;
        }
    }

    private long limit(List<String> names, long fallback) {
        List<String> given = all(names);
        String last = given.isEmpty()
                ? Long.toString(fallback)
                : given.get(given.size() - 1).replace("_", "");
        if (!last.matches("\\d{1,9}(m?s)?")) {
            unfollowed.add(Phrase.of("tests.guess-setting", names.get(0)));
            return fallback;
        }
        return Long.parseLong(last.replaceAll("\\D", "")) * (last.matches("\\d+s") ? 1000 : 1);
    }
}
